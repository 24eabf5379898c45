"""Checks values against the OpenAPI description."""

TYPES = {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool}
TYPES |= {"null": type(None), "number": float}


def resolve(spec, node):
    for name in node["$ref"].split("/")[1:] if "$ref" in node else []:
        node = spec = spec[name]
    return node


def faults(spec, schema, value, place="answer"):
    """What is wrong with a value, which includes a member that is not described."""
    schema = resolve(spec, schema)
    if "oneOf" in schema:
        each = [faults(spec, option, value, place) for option in schema["oneOf"]]
        return [] if [] in each else each[0]
    names = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    names = [*names, "integer"] if "number" in names else names
    if type(value) not in [TYPES[name] for name in names] or value not in schema.get(
        "enum", [value]
    ):
        return [f"{place} is {value!r}"]
    found = []
    if isinstance(value, list):
        found = [f for item in value for f in faults(spec, schema["items"], item, f"{place}[]")]
    elif isinstance(value, dict) and "properties" in schema:
        found = [f"{place} lacks {key}" for key in schema.get("required", []) if key not in value]
        for key, member in value.items():
            described = schema["properties"].get(key)
            where = f"{place}.{key}"
            found += faults(spec, described, member, where) if described else [f"{where} is new"]
    return found
