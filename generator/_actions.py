"""What an operation does: its action, the resource acted on, and whether it changes anything."""

import re
from dataclasses import dataclass

from generator._action_map import ActionMap
from generator._effects import effect_of
from generator._groups import is_version
from generator._operation import Operation
from generator._text import has_han, singular
from generator._tool import Language
from generator._wording import Wording, leading_verb, prose_verb

_FILLER = frozenset({"by", "id", "ids", "all", "one", "of", "for", "using"})


@dataclass(frozen=True, slots=True)
class Meaning:
    action: str
    purpose: str
    writes: bool
    effect_reason: str
    doubtful: bool
    """The action is only a guess from the method: fit to index, but not to tell a model."""


def interpret(operation: Operation, table: ActionMap, language: Language) -> Meaning:
    wording = Wording(operation, table)
    writes, reason = effect_of(operation, wording, table)
    action = _action(operation, wording, table, writes)
    template = table.actions[action].template[language]
    purpose = template.replace("{resource}", _resource(operation, wording, table, language, action)).strip()
    if action != "batch" and any(table.action_of.get(word) == "batch" for word in (*wording.last, *wording.summary)):
        purpose += f" ({table.actions['batch'].label[language]})"
    return Meaning(action, purpose, writes, reason, _names_unknown_verb(operation, wording))


def action_named_by(name: str, description: str, table: ActionMap) -> str:
    """The action of a plain function, or nothing when no verb tells it."""
    verb = leading_verb(table.tokens(name), table) or prose_verb(description[:80], table)
    return table.action_of.get(verb, "")


def _names_unknown_verb(operation: Operation, wording: Wording) -> bool:
    """As in `POST /coupons/{id}/redeem`, which creates no coupon."""
    if operation.method != "POST" or operation.on_item or wording.summary_verb or wording.path_verb or wording.id_verb:
        return False
    follows_item = len(operation.segments) > 1 and operation.segments[-2].endswith("}")
    return follows_item and bool(wording.last) and singular(wording.last[-1]) == wording.last[-1]


def _action(operation: Operation, wording: Wording, table: ActionMap, writes: bool) -> str:
    verbs = [wording.summary_verb, wording.path_verb, wording.id_verb]
    if wording.path_verb in table.plain_writes or wording.path_verb in ("search", "export", "download"):
        verbs.insert(0, wording.path_verb)
    # A POST that is not proven harmless needs approval, yet its verb still tells what it is for.
    fitting = [verb for verb in verbs if verb and (operation.method == "POST" or table.writes(verb) == writes)]
    if operation.method == "DELETE":  # 拒绝添加 mentions an adding that it undoes
        fitting = [verb for verb in fitting if table.action_of[verb] not in ("create", "add")]
    shape = f"{operation.method} {'item' if operation.on_item else 'collection'}"
    action = table.action_of[fitting[0]] if fitting else table.shapes.get(shape, "update" if writes else "get")
    if action not in ("get", "list") and not (
        action == "search" and fitting[:1] in (["find"], ["query"]) and operation.method != "QUERY"
    ):
        return action
    says_list = any(table.action_of.get(word) == "list" for word in (*wording.last, *wording.summary))
    plural = not operation.on_item and bool(wording.last) and singular(wording.last[-1]) != wording.last[-1]
    if says_list or (not operation.on_item and operation.returns.many) or (plural and not operation.returns.fields):
        return "list"
    if action == "search" and not operation.on_item and "id" not in wording.last:
        return action
    return action if action == "list" and not operation.returns.fields else "get"


def _resource(operation: Operation, wording: Wording, table: ActionMap, language: Language, action: str) -> str:
    if language == "zh" and has_han(wording.headline):
        clause = re.split(r"[，,。；;(（]", wording.headline)[0]
        clause = re.sub(r"^(?:根据|通过|按照?|用).{1,16}?(?=获取|查询|删除|修改|更新)", "", clause)
        drop = {action, "batch", "get", "list"} if not table.actions[action].writes else {action, "batch"}
        nouns = [word for word in table.tokens(clause) if table.action_of.get(word) not in drop]
        if nouns and len(nouns) < len(table.tokens(clause)) and len(resource := "".join(nouns)) <= 16:
            return resource
    if language == "zh" and operation.tags and has_han(operation.tags[0]) and not is_version(operation.tags[0]):
        return re.sub(r"(?:管理|接口|模块|相关|服务)+$", "", operation.tags[0])[:16]
    for tokens in reversed(wording.segments):
        tokens = tokens[: tokens.index("by")] if "by" in tokens else tokens
        if nouns := [
            word for word in tokens if word not in _FILLER and table.action_of.get(word) not in (action, "batch", "get")
        ]:
            return " ".join(nouns[:5])
    return "" if language == "zh" else "this resource"
