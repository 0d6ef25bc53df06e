from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.chat import ChatCompletionMessage

from router import QueryError

TOOLS = {
    "get_weather": "Get the weather forecast for a city",
    "send_email": "Send an email to someone",
    "run_job": "Run a background job",
    "find_callers": "查询函数的调用方",
    "parse_pdf": "Extract the text of a PDF file",
    "parse_csv": "解析 CSV 表格",
    "list_invoices": "List unpaid invoices",
    "play_song": "Play a song",
}
ASKED = {"role": "user", "content": "What is the weather in Paris?"}
CALL = {"id": "1", "type": "function", "function": {"name": "x", "arguments": "{}"}}
TOOL_TURN = [
    ChatCompletionMessage(role="assistant", content=None, tool_calls=[CALL]),
    {"role": "tool", "tool_call_id": "1", "content": "unpaid invoices " * 50},
]


def scores(found):
    return [(match.name, match.score) for match in found]


@pytest.mark.parametrize(
    "history",
    [
        [ASKED, {"role": "assistant", "content": "Sure, I can check that."}],
        [{"role": "system", "content": "Play songs."}, ASKED, ChatCompletionMessage(role="assistant", content="OK.")],
        [{"role": "user", "content": [{"type": "image_url"}, {"type": "text", "text": ASKED["content"]}]}],
        [MappingProxyType(ASKED)],
        [ASKED | {"role": "User "}],
        [ASKED, *TOOL_TURN * 30],
        [ASKED, {"role": "assistant", "content": "Shall I?"}, {"role": "user", "content": "hmm"}],
    ],
)
def test_a_follow_up_keeps_the_tool_of_earlier_turns(router_of, history):
    assert "get_weather" in [match.name for match in router_of(**TOOLS).rank("do it", 2, history=iter(history))]


def test_a_new_subject_outweighs_the_history(router_of):
    assert router_of(**TOOLS).rank("list my unpaid invoices", history=[ASKED])[0].name == "list_invoices"


@pytest.mark.parametrize(
    ("query", "tool", "word"),
    [
        ("查询谁调用了这个函数", "find_callers", "函数"),
        ("解析pdf", "parse_pdf", "pdf"),
        ("解析ＰＤＦ", "parse_pdf", "pdf"),
    ],
)
def test_chinese_is_split_into_words_and_where_scripts_meet(router_of, query, tool, word):
    best = router_of(**TOOLS).rank(query)[0]
    assert best.name == tool
    assert word in best.reason


def test_each_clause_gets_its_tool(router_of):
    found = router_of(**TOOLS).rank("check the forecast for Oslo and then email it to Ada", 2)
    assert {match.name for match in found} == {"get_weather", "send_email"}


@pytest.mark.parametrize(
    "text", ["😀", "?!…", "12345", "\ud83d", "\u200b", "\0", "´", "''", "the", "ﷺ" * 2000], ids=len
)
def test_a_request_without_words_still_gets_tools(shop_router, text):
    found = shop_router.rank(text, history=[{"role": "user", "content": text}], searches=[text])
    assert len(found) == 8
    assert all(0 < match.score <= 1 and match.reason.encode() for match in found)


@settings(max_examples=30)
@given(st.lists(st.text() | st.sampled_from([", ", " and then ", "。", '"', "取消订单", "88", "of the " * 30])))
def test_any_text_gets_tools(shop_router, pieces):
    text = "".join(pieces) + "?"
    found = shop_router.rank(text, history=[{"role": "user", "content": text}])
    assert len(found) == 8
    assert all(0 < match.score <= 1 and match.reason for match in found)


# A pattern that backtracked over the whole of any of these would never finish.
@pytest.mark.parametrize("piece", ["a", "A", "1", "1.", "a-", "a@a.", "'a ", "“", " ,", "and ", "再", "x/", "http://"])
def test_only_the_ends_of_a_long_request_are_read(shop_router, piece):
    def rank(repeats):
        text = f"取消订单 {piece * repeats} 谢谢"
        return scores(shop_router.rank(text, history=[{"role": "user", "content": text}] * repeats, searches=[text]))

    assert rank(300_000) == rank(3000)


def test_a_request_before_or_after_pasted_text_is_found(router_of):
    pasted = "Lorem ipsum dolor sit amet. " * 5000
    for query in (f"Send an email with this.\n{pasted}", f"{pasted}\nSend an email with this."):
        assert "send_email" in [match.name for match in router_of(**TOOLS).rank(query, 2)]


@pytest.mark.parametrize("tools", [{"a": ""}, {"_": "", "1": "..."}, {"ping": "😀", "get_weather": ""}])
def test_a_tiny_or_wordless_catalogue_is_given_whole(router_of, tools):
    router = router_of(**tools)
    found = router.rank("check the weather, then say hello", history=[ASKED], searches=["weather"])
    assert {match.name for match in found} == set(tools)
    assert all(0 < match.score <= 1 and match.operation is None for match in found)
    assert sum(len(group.tools) for group in router.rank_groups("weather")) == len(tools)


def test_messages_given_as_the_query_are_pointed_to_history(shop_router):
    with pytest.raises(QueryError, match=r"must be text.*history"):
        shop_router.select_tools([{"role": "user", "content": "list my orders"}])
