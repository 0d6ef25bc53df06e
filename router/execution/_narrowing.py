"""Telling the model what was left out of a result, and which arguments get the rest."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

import httpx2

from generator import Tool, paging_role
from router.execution._excerpt import KEEP, SKIP, Excerpt
from router.execution._fitting import Cut
from router.execution._secret_names import secrecy

_NEXT_LINK = re.compile(r'<[^<>?]*\?([^<>#]*)[^<>]*>[^<]*rel="?next\b')


def describe_cuts(cuts: list[Cut]) -> str:
    first: dict[str, Cut] = {}
    ordered = [cut for cut in cuts if first.setdefault(cut.path, cut) is cut]
    told = [f"{cut.kept} of {cut.total} {cut.unit}" + (f" of {cut.path[-60:]}" if cut.path else "") for cut in ordered]
    return f"Cut to fit: showing {', '.join(told[:3])}{', and less of other fields' if told[3:] else ''}."


def how_to_narrow(tool: Tool, arguments: Mapping[str, Any], shown: int | None, excerpt: Excerpt | None) -> str:
    """`excerpt` is None where the answer is text or was too large to read, so that only the API can make it smaller."""
    if tool.writes:
        return "Do not repeat the call to see more; use a tool that reads."
    members = tool.schema["properties"]
    paging = {role: name for name in members if (role := paging_role(name))}
    advice = []
    skipped = excerpt.skip if excerpt else 0
    if shown and SKIP not in members and (skipped or not paging.keys() & {"offset", "size"}):
        advice.append(f"repeat the call with {SKIP}={skipped + shown}")
    elif shown and "offset" in paging:
        start = arguments.get(paging["offset"])
        advice.append(f"continue with {paging['offset']}={shown + (start if isinstance(start, int) else 0)}")
    elif "size" in paging:
        # The next page or cursor would skip what was cut, so the same items are asked for in smaller pages.
        size = f"{paging['size']}={shown}" if shown else f"a small {paging['size']}"
        onward = paging.get("cursor") or paging.get("page") or paging.get("offset")
        advice.append(f"call again with {size}" + (f" and step through with {onward}" if onward else ""))
    if excerpt is not None and KEEP not in members:
        advice.append(f"add {KEEP}=[names of fields] to see only those{' of each item' if shown else ''}")
    if filters := [name for name in members if name not in arguments and not paging_role(name)]:
        filters.sort(key=lambda name: not re.search("(?i)field|select|filter", name))
        advice.append(f"narrow it with {', '.join(filters[:6])}")
    return (
        f"For the rest, {', or '.join(advice)}." if advice else "This tool cannot return less; try a more specific one."
    )


def paging_headers(tool: Tool, headers: httpx2.Headers) -> str:
    """What the headers, which the model does not see, say of further pages."""
    told = []
    if total := headers.get("x-total-count") or headers.get("x-total"):
        told.append(f"Total: {total[:20]}.")
    if link := _NEXT_LINK.search(headers.get("link", "")[:4000]):
        taken = [(name, value) for name, value in parse_qsl(link[1]) if name in tool.schema["properties"]]
        onward = ", ".join(f"{name}={value}" for name, value in taken if secrecy(name) != "secret")
        told.append(f"The next page is at {onward}." if 0 < len(onward) < 300 else "There is a next page.")
    return " ".join(told)
