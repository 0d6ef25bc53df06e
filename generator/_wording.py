"""The words by which an operation says what it does, and the verb that leads each of them."""

import re

from generator._action_map import ActionMap
from generator._operation import Operation
from generator._text import has_han, singular

_FIRST_SENTENCE = re.compile(r"(?<=[.!?])\s|[。！？；]")
_LEAD_IN = re.compile(
    r"(?i)(?:\[[^\]]{1,30}\]\s*|(?:this|the|an?|api|endpoint|method|operation|call|route|request|service|is|will|can|be"
    r"|used?|allows?|lets?|you|us|to|for|that|\w{4,}ly)\s+)*"
)
_BY_MEANS_OF = re.compile("通过(?=[^，,。]{2,})(?!审|申请)")  # it is "approve" only where no other verb follows
_INFLECTION = re.compile(r"e?d(?:at|by|on)?|s|[eo]?rs?|ings?|l?ations?|l?led|ions?|ances?|ments?|a?ble|time|date")


class Wording:
    def __init__(self, operation: Operation, table: ActionMap) -> None:
        self.headline = operation.summary or first_sentence(operation.details)
        self.summary = table.tokens(self.headline)
        self.summary_verb = prose_verb(self.headline, table)
        if has_han(self.headline) and self.summary_verb != "通过":
            self.summary = table.tokens(_BY_MEANS_OF.sub("", self.headline))
        self.segments = [table.tokens(re.sub(r"\badd on", "addon", " ".join(part))) for part in operation.literals]
        if not table.reads(self.summary_verb):
            self.segments = [_unglued(tokens, table) for tokens in self.segments]
        # In `/user.do?method=delete`, the query is what names the operation.
        chosen = table.tokens(" ".join(re.findall(r"[?&](?:\w+=)?([A-Za-z_.]+)(?=&|#|$)", operation.path)))
        if leading_verb(chosen, table):
            self.segments.append(chosen)
        self.last = self.segments[-1] if self.segments else []
        self.path_verb = leading_verb(self.last, table)
        self.identifier = table.tokens(re.sub(r"Using[A-Z]+.*", "", operation.identifier.rpartition("/")[2]))
        self.id_verb = next((word for word in self.identifier[:1] if word in table.action_of), "")


def first_sentence(prose: str) -> str:
    return _FIRST_SENTENCE.split(prose, 1)[0]


def leading_verb(tokens: list[str], table: ActionMap) -> str:
    """The verb that governs a name: `deleteUserInfo` deletes, `getUpdateTime` gets and `loginLogList` lists."""
    verbs = [word for word in tokens if word in table.action_of]
    verbs = [verb for verb in verbs if table.action_of[verb] != "batch"] or verbs
    if not verbs:
        return ""
    if verbs[0] in table.plain_reads or verbs[0] in table.plain_writes:
        # "list" is as often the thing acted on: `listItemDelete`.
        return tokens[-1] if table.action_of[verbs[0]] == "list" and tokens[-1] in table.plain_writes else verbs[0]
    plain = [verb for verb in verbs if verb in table.plain_reads or verb in table.plain_writes]
    return plain[-1] if plain and (has_han(plain[-1]) or plain[-1] == tokens[-1]) else verbs[0]


def prose_verb(sentence: str, table: ActionMap) -> str:
    """The verb that governs a sentence: anywhere in a Chinese one, and at the start of an English one."""
    if has_han(sentence):
        readings = (_BY_MEANS_OF.sub("", sentence), sentence)
        return next(filter(None, (leading_verb(table.tokens(reading), table) for reading in readings)), "")
    lead_in = _LEAD_IN.match(sentence)
    for word in table.tokens(sentence[lead_in.end() if lead_in else 0 :])[:2]:
        verb = verb_in(word, table)
        if table.action_of.get(verb) != "batch":
            return verb
    return ""


def verb_in(word: str, table: ActionMap) -> str:
    """The verb of which a word is a form, as in "deletes" and "deleting"; or nothing."""
    stem = word.removesuffix("ing")
    gerunds = [form for form in (stem, f"{stem}e", stem[:-1]) if form in table.plain_writes] if stem != word else []
    return next((form for form in (word, singular(word), *gerunds) if form in table.action_of), "")


def _unglued(tokens: list[str], table: ActionMap) -> list[str]:
    """Paths in one case hide their verbs: `deleteuser`, `userdelete`."""
    parts: list[str] = []
    for token in tokens:
        verbs = [] if token in table.action_of or has_han(token) else [v for v in table.plain_writes if v in token]
        before, verb, after = token.partition(max(sorted(verbs), key=len)) if verbs else (token, "", "")
        rest = before or after
        glued = len(verb) > 3 and len(rest) > 2 and not (before and after) and not _INFLECTION.fullmatch(rest)
        parts += filter(None, (before, verb, after)) if glued else [token]
    return parts
