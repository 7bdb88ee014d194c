"""A page as every reader here meets it: phrases and pictures in order, in marked boxes and sections."""
