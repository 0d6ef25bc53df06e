"""A new export is a decision, and so is a lost one."""

from importlib import import_module

import pytest

PUBLIC = {
    "generator": """
        Action ActionAddition ActionMap ArgumentOverride Body Catalogue Change Checkup Concept ConfigError
        Credential DEFAULT_TOOL_BUDGET DocumentError FORM Filter Finding HAN Language Layout Lookup MULTIPART
        Override Route SERVICE_NAME Schema Section Service Settings Slot Source SourceLike Tool ToolDiff
        ToolRouterError UnknownToolError VALID_NAME VARIABLE as_source cache_folder check credential_variable diff
        essence generate has_han is_json is_url join_catalogues layout_of lazy_exports literal_words nesting
        origin_of paging_role parse_data plain printable public_url read_bytes read_data read_text reapply
        resolve shorten
        singular size_of slim subschemas suggest types_of vocabulary well_formed words write_file
    """,
    "indexer": """
        ACTION CONCEPT CUE DEFAULT_MODEL Embedded EncoderError Floats Glossary IndexFolderError Ints Lexicon Model
        Passage
        Postings Progress Span ToolIndex choose_model index_version map_on_cores normalised read_catalogue tokenise
        unit usable_cores word_terms
    """,
    "router": """
        ArgumentError CallRefusedError CallResult ChatResult Config ConfigError Conversation DocumentError
        EncoderError GroupMatch IndexFolderError Match ModelClient ModelError NotApprovedError PendingCall
        QueryError Router ToolRouterError Toolbox UnknownToolError estimate_tokens read_only select_tools
    """,
}


@pytest.mark.parametrize("package", PUBLIC)
def test_a_package_exports_exactly_these_names(package):
    module = import_module(package)
    assert sorted(module.__all__) == PUBLIC[package].split()
    assert all(getattr(module, name) is not None for name in module.__all__)
