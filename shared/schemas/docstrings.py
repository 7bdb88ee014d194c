"""The docstrings under a model's fields, read when a schema or the manual is made.

pydantic can read them too, but does so on import, which adds a tenth to the command's start-up.
"""

import ast
import inspect
import textwrap
from itertools import pairwise


def field_docstrings(model: type) -> dict[str, str]:
    """By field name, with those of the model's bases."""
    found = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith("siftline.") and vars(base).get("__annotations__"):
            (definition,) = ast.parse(textwrap.dedent(inspect.getsource(base))).body
            for pair in pairwise(ast.iter_child_nodes(definition)):
                match pair:
                    case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = inspect.cleandoc(text)
    return found
