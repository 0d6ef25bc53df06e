"""Files that the first release wrote. Later releases must open them, so they are never generated again.

To keep the index small, its lexicon holds only the phrases that its tools can match.
"""

from router import Router, Toolbox
from router.evaluation import read_cases
from tests.support.documents import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
CONFIG = FIXTURES / "config-format-1.yaml"


def test_the_index_opens_and_answers_its_golden_cases():
    router = Router.load(FIXTURES / "index-format-1", CONFIG)
    cases = read_cases(FIXTURES / "cases-format-1.jsonl")
    assert len(cases) == 4
    for case in cases:  # scores differ from processor to processor, so only clear winners are asserted
        found = router.rank(case.query, len(case.expected_tools), history=case.history)
        assert {match.name for match in found} == {router.catalogue.find(label).name for label in case.expected_tools}


def test_the_snapshot_opens_with_its_routes_under_the_config():
    toolbox = Toolbox.from_spec(FIXTURES / "snapshot-format-1.json", config=CONFIG)
    assert [tool.name for tool in toolbox.catalogue] == ["cancel_booking", "list_invoices", "get_weather"]
    request = toolbox.preview("get_weather", {"city": "Oslo"})
    assert (request["method"], request["url"]) == ("GET", "https://api.example.com/weather?city=Oslo")
