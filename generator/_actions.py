"""What an operation does: its action, the resource acted on, and whether it changes anything."""

import re
from dataclasses import dataclass
from itertools import pairwise

from generator._action_map import ActionMap
from generator._operation import Operation
from generator._text import has_han, singular
from generator._tool import Language

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "QUERY")
_CONJUNCTIONS = frozenset({"and", "or", "then"})
_CHINESE_CONJUNCTION = re.compile("并|且|然后|同时|之后|否则|则")
_PROCEDURE = re.compile(r"(?:[A-Za-z]\w*\.)+[A-Za-z]{4,}")
_FILLER = frozenset({"by", "id", "ids", "all", "one", "of", "for", "using"})
_FIRST_SENTENCE = re.compile(r"(?<=[.!?])\s|[。！？；]")


@dataclass(frozen=True, slots=True)
class Meaning:
    action: str
    purpose: str
    writes: bool
    effect_reason: str


def interpret(operation: Operation, table: ActionMap, language: Language) -> Meaning:
    wording = _Wording(operation, table)
    writes, reason = _effect(operation, wording, table)
    action = _action(operation, wording, table, writes)
    template = table.actions[action].template[language]
    purpose = template.replace("{resource}", _resource(operation, wording, table, language, action)).strip()
    if action != "batch" and any(table.action_of.get(word) == "batch" for word in (*wording.last, *wording.summary)):
        purpose += f" ({table.actions['batch'].label[language]})"
    return Meaning(action, purpose, writes, reason)


def action_named_by(name: str, description: str, table: ActionMap) -> str:
    """The action of a plain function, or nothing when no verb tells it."""
    verb = _leading_verb(table.tokens(name), table) or _summary_verb(table.tokens(description[:80]), table)
    return table.action_of.get(verb, "")


class _Wording:
    """The words in an operation's path, summary and id, and the verb that leads each."""

    def __init__(self, operation: Operation, table: ActionMap) -> None:
        self.headline = operation.summary or _FIRST_SENTENCE.split(operation.details, 1)[0]
        self.summary = table.tokens(self.headline)
        self.segments = [
            table.tokens(re.sub(r"\badd on", "addon", " ".join(segment))) for segment in operation.literals
        ]
        self.last = self.segments[-1] if self.segments else []
        self.path_verb = _leading_verb(self.last, table)
        self.summary_verb = _summary_verb(self.summary, table)
        identifier = table.tokens(operation.identifier.rpartition("/")[2])
        self.id_verb = identifier[0] if identifier and identifier[0] in table.action_of else ""


def _leading_verb(tokens: list[str], table: ActionMap) -> str:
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


def _summary_verb(tokens: list[str], table: ActionMap) -> str:
    if any(map(has_han, tokens)):
        return _leading_verb(tokens, table)
    for word in tokens[:2]:
        verb = word if word in table.action_of else singular(word)  # "Deletes a user"
        if verb in table.action_of and table.action_of[verb] != "batch":
            return verb
        if verb not in table.action_of and not word.endswith("ly"):
            break
    return ""


def _effect(operation: Operation, wording: _Wording, table: ActionMap) -> tuple[bool, str]:
    method = operation.method
    if method in _SAFE_METHODS:
        verb = _changing_verb(wording, table)
        if verb:
            return True, f"a {method} that says '{verb}'"
        # In `/resource.verb` APIs the method says nothing, so only the words can vouch for a read.
        calls_procedure = (
            bool(wording.summary) and bool(operation.segments) and _PROCEDURE.fullmatch(operation.segments[-1])
        )
        if calls_procedure and not any(table.reads(singular(word)) for word in (*wording.last, *wording.summary[:2])):
            return True, "a procedure whose name and summary do not say that it reads"
        return False, f"{method} only reads"
    if method == "POST" and _only_reads(wording, table):
        return False, "its path and its summary both only read"
    return True, f"{method} may change something"


def _changing_verb(wording: _Wording, table: ActionMap) -> str:
    """The verb that makes a safe method unsafe, if there is one."""
    for tokens in (wording.last, wording.summary):
        for before, word in pairwise(tokens):
            joined = before in _CONJUNCTIONS or _CHINESE_CONJUNCTION.search(before[-2:])
            if (
                joined
                and table.writes(word)
                and (tokens is wording.last or word in table.plain_writes or has_han(word))
            ):
                return word  # `getOrCreate`
    # "Get the archive" vouches that the `archive` in a path is a noun.
    vouched = table.reads(wording.summary_verb) or (not wording.summary and wording.id_verb in table.plain_reads)
    path_verbs = [wording.path_verb]
    if wording.path_verb not in table.plain_reads:
        path_verbs += [word for word in wording.last if word in table.plain_writes or not table.reads(wording.last[-1])]
        path_verbs += [tokens[0] for tokens in wording.segments[:-1] if tokens[0] in table.plain_writes]
    for verb in path_verbs:
        if table.writes(verb) and table.action_of[verb] != "batch" and (verb in table.plain_writes or not vouched):
            return verb
    for verb in (wording.summary_verb, wording.id_verb):
        doubted = vouched or wording.path_verb in table.plain_reads
        if table.writes(verb) and table.action_of[verb] != "batch" and (verb in table.plain_writes or not doubted):
            return verb
    return ""


def _only_reads(wording: _Wording, table: ActionMap) -> bool:
    if table.plain_reads.isdisjoint(wording.last) or table.plain_reads.isdisjoint(
        [wording.summary_verb, *wording.summary]
    ):
        return False
    if not table.reads(wording.summary_verb) and wording.summary[-1] not in table.plain_reads:
        return False  # "Empty the list of..." mentions a list without saying that it lists
    said = [*(word for tokens in wording.segments for word in tokens), *wording.summary, wording.summary_verb]
    changes = any(table.writes(word) and table.action_of[word] != "batch" for word in said)
    return not (changes or _CONJUNCTIONS.intersection(said) or _CHINESE_CONJUNCTION.search(wording.headline))


def _action(operation: Operation, wording: _Wording, table: ActionMap, writes: bool) -> str:
    verbs = [wording.summary_verb, wording.path_verb, wording.id_verb]
    if wording.path_verb in table.plain_writes or wording.path_verb in ("search", "export", "download"):
        verbs.insert(0, wording.path_verb)
    # A POST that is not proven harmless needs approval, yet its verb still tells what it is for.
    fitting = [verb for verb in verbs if verb and (operation.method == "POST" or table.writes(verb) == writes)]
    shape = f"{operation.method} {'item' if operation.on_item else 'collection'}"
    action = table.action_of[fitting[0]] if fitting else table.shapes.get(shape, "update" if writes else "get")
    if action not in ("get", "list") and not (
        action == "search" and fitting[0] in ("find", "query") and operation.method != "QUERY"
    ):
        return action
    says_list = any(table.action_of.get(word) == "list" for word in (*wording.last, *wording.summary))
    plural = not operation.on_item and bool(wording.last) and singular(wording.last[-1]) != wording.last[-1]
    if says_list or (not operation.on_item and operation.returns.many) or (plural and not operation.returns.fields):
        return "list"
    if action == "search" and not operation.on_item and "id" not in wording.last:
        return action
    return action if action == "list" and not operation.returns.fields else "get"


def _resource(operation: Operation, wording: _Wording, table: ActionMap, language: Language, action: str) -> str:
    if language == "zh" and has_han(wording.headline):
        clause = re.split(r"[，,。；;(（]", wording.headline)[0]
        clause = re.sub(r"^(?:根据|通过|按照?|用).{1,16}?(?=获取|查询|删除|修改|更新)", "", clause)
        drop = {action, "batch", "get", "list"} if not table.actions[action].writes else {action, "batch"}
        nouns = [word for word in table.tokens(clause) if table.action_of.get(word) not in drop]
        if nouns and len(nouns) < len(table.tokens(clause)) and len(resource := "".join(nouns)) <= 16:
            return resource
    if language == "zh" and operation.tags and has_han(operation.tags[0]):
        return re.sub(r"(?:管理|接口|模块|相关|服务)+$", "", operation.tags[0])[:16]
    for tokens in reversed(wording.segments):
        tokens = tokens[: tokens.index("by")] if "by" in tokens else tokens
        if nouns := [
            word for word in tokens if word not in _FILLER and table.action_of.get(word) not in (action, "batch", "get")
        ]:
            return " ".join(nouns[:5])
    return "" if language == "zh" else "this resource"
