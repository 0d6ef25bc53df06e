"""From an OpenAPI document to a catalogue."""

from msgspec.structs import replace

from generator._action_map import ActionMap
from generator._actions import interpret
from generator._arguments import build_arguments
from generator._catalogue import Catalogue
from generator._definitions import cyclic_definitions, reached_definitions
from generator._descriptions import describe, language_of
from generator._document import Document
from generator._groups import group_operations
from generator._hidden_credentials import HiddenCredentials
from generator._lookups import infer_lookups
from generator._names import name_operations
from generator._reader import Reader
from generator._slim import fit
from generator._tool import Service, Tool
from generator._truncation import refuse_if_cut_off


def convert_document(document: Document, service: str, table: ActionMap, budget: int) -> Catalogue:
    reader = Reader(document)
    operations = reader.operations()
    refuse_if_cut_off(document)
    language = language_of(operation.summary + operation.details for operation in operations)
    hidden = HiddenCredentials(operations, reader.schemes.values())
    tools = []
    for operation, (name, lost_name), group in zip(
        operations, name_operations(operations, service), group_operations(operations), strict=True
    ):
        meaning = interpret(operation, table, language)
        schema, route = build_arguments(operation, hidden, language, pages=not table.actions[meaning.action].writes)
        purpose = "" if meaning.doubtful else meaning.purpose
        tool = Tool(
            name=name,
            description=describe(
                operation.summary, operation.details, purpose, operation.key, operation.deprecated, language
            ),
            parameters={},
            schema=schema,
            route=route,
            service=service,
            group=f"{service}:{group}" if service else group,
            tags=tuple(filter(None, (*operation.tags, service))),
            summary=operation.summary,
            details=operation.details,
            action=meaning.action,
            purpose=meaning.purpose,
            writes=meaning.writes,
            effect_reason=meaning.effect_reason,
            deprecated=operation.deprecated,
            lost_name=lost_name,
        )
        tools.append(fit(tool, reader.schemas.definitions, budget))
    lookups = infer_lookups(list(zip(operations, tools, strict=True)), table)
    tools = [replace(tool, lookups=found) for tool, found in zip(tools, lookups, strict=True)]

    # Only what arguments reach is kept: the rest may hold a hidden credential's default or example.
    constraints = [tool.route.body.constraints or {} for tool in tools if tool.route and tool.route.body]
    definitions = reached_definitions([*(tool.schema for tool in tools), *constraints], reader.schemas.definitions)
    if cyclic := cyclic_definitions(definitions):
        document.warn(
            f"Schemas form a cycle ({', '.join(cyclic[:5])}); the model sees it folded; calls are checked in full."
        )
    if not tools:
        document.warn(f"{document.label} has no operations.")
    return Catalogue(
        tools,
        [Service(service, reader.title, language, definitions, tuple(reader.schemes.values()))],
        document.warnings,
    )
