"""Whether an operation changes anything. Doubt counts as a write, which only costs an approval."""

import re
from itertools import pairwise

from generator._action_map import ActionMap
from generator._operation import Operation
from generator._text import has_han, singular
from generator._wording import Wording, first_sentence, prose_verb, verb_in

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "QUERY")
_CONJUNCTIONS = frozenset({"and", "or", "then", "also"})
_CHINESE_CONJUNCTION = re.compile("(?<![合兼])并(?![发行购])|且|然后|同时|之后|或者?|(?<![规细原准法正])则")
_PROCEDURE = re.compile(r"(?:[A-Za-z]\w*\.)+[A-Za-z]{4,}")
_OBSERVES = re.compile(r"(?i)watch(?:es)? (?:\w+ )?(?:changes|events|for)\b")


def effect_of(operation: Operation, wording: Wording, table: ActionMap) -> tuple[bool, str]:
    """Whether the operation is a write, and why."""
    method = operation.method
    if method in _SAFE_METHODS:
        if verb := _joined_verb(wording, table) or _changing_verb(wording, table):
            return True, f"a {method} that says '{verb}'"
        if _is_silent_procedure(operation, wording, table):
            return True, "a procedure whose name and summary do not say that it reads"
        return False, f"{method} only reads"
    if method == "POST" and _both_say_read(wording, table) and not _says_more(operation, wording, table):
        return False, "its path and its summary both only read"
    return True, f"{method} may change something"


def _changes(word: str, table: ActionMap) -> bool:
    return table.writes(word) and table.action_of[word] != "batch"


def _joined_verb(wording: Wording, table: ActionMap) -> str:
    """The second verb of `getOrCreate` or "Reads a message and deletes it"."""
    for before, word in pairwise(wording.last):
        if before in _CONJUNCTIONS and _changes(word, table):
            return word
    for position, (before, word) in enumerate(pairwise(wording.summary)):
        if has_han(word):
            joined = any(found.end() == len(before) for found in _CHINESE_CONJUNCTION.finditer(before))
        else:  # "and updates" may be a noun; "and updates it" is not
            takes_object = wording.summary[position + 2 : position + 3] in (["it"], ["them"], ["the"], ["a"], ["an"])
            joined = before in _CONJUNCTIONS and (word in table.plain_writes or takes_object)
        if joined and _changes(verb := verb_in(word, table), table):
            return verb
    return ""


def _changing_verb(wording: Wording, table: ActionMap) -> str:
    """The verb that makes a safe method unsafe. A plain one always does; others, unless a read vouches for them."""
    path_reads = wording.path_verb in table.plain_reads
    # "Get the archive" vouches that the `archive` in a path is a noun.
    vouched = (
        table.reads(wording.summary_verb)
        or (not wording.summary and wording.id_verb in table.plain_reads)
        or _OBSERVES.match(wording.headline) is not None
    )
    in_path = [wording.path_verb]
    if not path_reads:
        in_path += [word for word in wording.last if word in table.plain_writes or not table.reads(wording.last[-1])]
        in_path += [tokens[0] for tokens in wording.segments[:-1] if tokens[0] in table.plain_writes]
    # 删除记录列表 at `/deleteLog/list` is a list of deletions.
    names_a_list = path_reads and has_han(wording.headline) and wording.summary[-1] in table.plain_reads
    elsewhere = [wording.id_verb] if names_a_list else [wording.summary_verb, wording.id_verb]
    if not (vouched or path_reads):
        elsewhere += [word for word in (*wording.summary[-1:], *wording.identifier[-1:]) if word in table.plain_writes]
    for verbs, doubted in ((in_path, vouched), (elsewhere, vouched or path_reads)):
        for verb in verbs:
            if _changes(verb, table) and (verb in table.plain_writes or not doubted):
                return verb
    return ""


def _is_silent_procedure(operation: Operation, wording: Wording, table: ActionMap) -> bool:
    """In `/resource.verb` APIs the method says nothing, so only the words can vouch for a read."""
    if not (wording.summary and operation.segments and _PROCEDURE.fullmatch(operation.segments[-1])):
        return False
    return not any(table.reads(singular(word)) for word in (*wording.last, *wording.summary[:2], wording.summary_verb))


def _both_say_read(wording: Wording, table: ActionMap) -> bool:
    if any(table.plain_reads.isdisjoint(said) for said in (wording.last, [wording.summary_verb, *wording.summary])):
        return False
    if table.reads(wording.summary_verb):
        return True
    # "User list" lists users, but "Shuffle the list" only mentions a list.
    return wording.summary[-1] in table.plain_reads and {"the", "a", "an", "to", "from"}.isdisjoint(wording.summary)


def _says_more(operation: Operation, wording: Wording, table: ActionMap) -> bool:
    said = [*(word for tokens in wording.segments for word in tokens), *wording.summary]
    clauses = [*re.split(r"[,;:(/&+]", wording.headline), first_sentence(operation.details)]
    verbs = [*said, *(prose_verb(clause.strip(), table) for clause in clauses), wording.id_verb]
    return (
        any(_changes(verb, table) for verb in verbs)
        or not _CONJUNCTIONS.isdisjoint(said)
        or _CHINESE_CONJUNCTION.search(wording.headline) is not None
        or any(item.slot.file for item in operation.inputs)
    )
