"""What every prompt says about the API. It depends on the catalogue alone, so it stays in the provider's cache."""

from generator import Catalogue, plain

_LANGUAGES = {"zh": "Chinese", "en": "English"}
_MAX_GROUPS = 80


def language_name(code: str) -> str:
    return _LANGUAGES.get(code.lower(), code)


def documentation_language(catalogue: Catalogue) -> str:
    return " and ".join(sorted({language_name(service.language) for service in catalogue.services.values()}))


def describe_api(catalogue: Catalogue) -> str:
    titles = ", ".join(plain(service.title, 80) for service in catalogue.services.values() if service.title)
    text = f"The API{f' ({titles})' if titles else ''} has {len(catalogue)} operations"
    text += f", documented in {documentation_language(catalogue)}."
    groups = sorted(filter(None, catalogue.groups), key=lambda name: -len(catalogue.groups[name]))
    if groups:
        more = f", and {len(groups) - _MAX_GROUPS} more" if len(groups) > _MAX_GROUPS else ""
        text += f" Its groups: {', '.join(plain(name, 40) for name in sorted(groups[:_MAX_GROUPS]))}{more}."
    return text
