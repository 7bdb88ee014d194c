// The api's routes, read from its OpenAPI document.

import { get } from "../api.js";
import { card, h, note, table } from "../dom.js";
import { t } from "../words.js";

function values(schema) {
  if (schema.items) return `${values(schema.items)} …`;
  if (schema.anyOf) return values(schema.anyOf[0]);
  return schema.enum?.join(" | ") ?? schema.format ?? schema.type;
}

function route([path, { get: operation }]) {
  const parameters = operation.parameters?.filter((parameter) => parameter.in === "query") ?? [];
  const columns = [
    [t("参数", "Parameter"), (parameter) => h("code", parameter.name), "tight"],
    [t("含义", "Meaning"), (parameter) => [parameter.description, note(values(parameter.schema))]],
  ];
  const summary = h("summary", h("code", `GET ${path}`), " ", operation.description);
  return h("details", summary, parameters.length > 0 && table(columns, parameters));
}

export async function reference() {
  const { info, paths } = await get("openapi.json");
  return [
    note(info.summary, h("a", { href: "openapi.json" }, "openapi.json")),
    card(null, Object.entries(paths).map(route)),
  ];
}
