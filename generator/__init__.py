"""Reads OpenAPI documents and makes tools, each with the route that turns its calls into requests."""

from generator._action_map import Action, ActionMap
from generator._arguments import paging_role
from generator._catalogue import Catalogue
from generator._check import Checkup, Finding, check
from generator._definitions import resolve, subschemas, types_of
from generator._diff import ToolDiff, diff
from generator._errors import ConfigError, DocumentError, ToolRouterError, UnknownToolError, suggest
from generator._files import cache_folder, parse_data, read_bytes, read_data, read_text, write_file
from generator._generate import SERVICE_NAME, SourceLike, as_source, generate
from generator._joining import join_catalogues
from generator._layout import Layout, layout_of
from generator._lazy import lazy_exports
from generator._names import VALID_NAME
from generator._operation import VARIABLE, literal_words
from generator._reapply import reapply
from generator._route import FORM, MULTIPART, Body, Credential, Route, Schema, Slot, essence, is_json
from generator._schema_diff import Change
from generator._settings import (
    DEFAULT_TOOL_BUDGET,
    ActionAddition,
    ArgumentOverride,
    Filter,
    Override,
    Section,
    Settings,
    Source,
)
from generator._slim import size_of, slim
from generator._text import HAN, has_han, plain, printable, shorten, singular, well_formed, words
from generator._tool import Language, Lookup, Service, Tool, credential_variable
from generator._urls import is_url, origin_of, public_url
from generator._values import nesting
from generator._vocabulary import Concept, vocabulary

__all__ = [
    "DEFAULT_TOOL_BUDGET",
    "FORM",
    "HAN",
    "MULTIPART",
    "SERVICE_NAME",
    "VALID_NAME",
    "VARIABLE",
    "Action",
    "ActionAddition",
    "ActionMap",
    "ArgumentOverride",
    "Body",
    "Catalogue",
    "Change",
    "Checkup",
    "Concept",
    "ConfigError",
    "Credential",
    "DocumentError",
    "Filter",
    "Finding",
    "Language",
    "Layout",
    "Lookup",
    "Override",
    "Route",
    "Schema",
    "Section",
    "Service",
    "Settings",
    "Slot",
    "Source",
    "SourceLike",
    "Tool",
    "ToolDiff",
    "ToolRouterError",
    "UnknownToolError",
    "as_source",
    "cache_folder",
    "check",
    "credential_variable",
    "diff",
    "essence",
    "generate",
    "has_han",
    "is_json",
    "is_url",
    "join_catalogues",
    "layout_of",
    "lazy_exports",
    "literal_words",
    "nesting",
    "origin_of",
    "paging_role",
    "parse_data",
    "plain",
    "printable",
    "public_url",
    "read_bytes",
    "read_data",
    "read_text",
    "reapply",
    "resolve",
    "shorten",
    "singular",
    "size_of",
    "slim",
    "subschemas",
    "suggest",
    "types_of",
    "vocabulary",
    "well_formed",
    "words",
    "write_file",
]
