import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from router.evaluation import read_cases
from router.serving import Access

MARKUP = '<script>window.ran = 1</script><img src=x onerror="window.ran = 1">'
FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
)


class Page:
    def __init__(self, driver, downloads, eventually):
        self.driver, self.downloads, self.eventually = driver, downloads, eventually

    def open(self, client):
        self.driver.get_log("browser")
        self.driver.get(str(client.base_url))

    def texts(self, selector):
        visible = "[...document.querySelectorAll(arguments[0])].filter(node => node.checkVisibility())"
        return self.driver.execute_script(f"return {visible}.map(node => node.textContent)", selector)

    def find(self, selector):
        self.eventually(lambda: self.texts(selector))
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def ask(self, query):
        self.find("#query").send_keys(query + "\n")
        self.find("#summary strong")


@pytest.fixture(scope="module")
def page(tmp_path_factory, eventually):
    browser, driver = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
    if not (browser and driver):
        pytest.skip("chromium and chromedriver are not on PATH")
    downloads, options = tmp_path_factory.mktemp("downloads"), webdriver.ChromeOptions()
    options.binary_location = browser
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*FLAGS.split(), "window-size=1280,900", *["no-sandbox"] * as_root):
        options.add_argument(f"--{flag}")
    preferences = {"download.default_directory": str(downloads), "intl.accept_languages": "en"}
    options.add_experimental_option("prefs", preferences)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chromium:
        yield Page(chromium, downloads, eventually)


def test_a_request_shows_ranked_tools_reasons_schemas_and_savings(page, service, shop_index, shop_router):
    client = service(shop_index)
    page.open(client)
    page.ask("取消订单 88")
    matches = shop_router.rank("取消订单 88")
    assert page.texts(".name") == [match.name for match in matches]
    assert page.texts(".tool:first-child .reason") == matches[0].reason.split("; ")
    assert "of tokens saved" in page.find("#summary").text
    page.find("summary").click()
    page.eventually(lambda: '"orderId"' in page.find("pre").text)

    page.find("#language").click()
    assert "节省" in page.find("#summary").text
    assert any(reason.startswith("相似度") for reason in page.texts(".reason"))
    loaded = page.driver.execute_script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert loaded and all(url.startswith(str(client.base_url)) for url in loaded)
    assert page.driver.get_log("browser") == []


def test_groups_are_browsed_and_marks_download_as_cases_and_examples(page, service, shop_index, shop_router):
    page.open(service(shop_index))
    page.find("#query")
    page.driver.find_element(By.XPATH, "//nav//button[span='购物车']").click()
    assert page.texts(".name") == [tool.name for tool in shop_router.catalogue.groups["购物车"]]
    page.ask("都不想买了")
    page.find("[data-name=clear_cart] .mark").click()
    for kind in ("cases", "examples"):
        page.find(f"#save-{kind}").click()
        page.eventually((file := page.downloads / f"{kind}.jsonl").exists)
        assert [(case.query, list(case.expected_tools)) for case in read_cases(file)] == [
            ("都不想买了", ["clear_cart"])
        ]


def test_markup_in_a_description_or_a_request_shows_as_text(page, service, write_index, tmp_path):
    parameters = {"type": "object", "properties": {"a": {"type": "string", "description": MARKUP}}}
    client = service(write_index([{"name": "greet", "description": MARKUP, "parameters": parameters}], tmp_path))
    assert "default-src 'none'" in client.get("/").headers["content-security-policy"]
    page.open(client)
    assert page.find(".description").text == MARKUP
    page.ask(MARKUP)
    page.find("summary").click()
    page.find(".mark").click()
    page.eventually(lambda: "<script>" in page.find("pre").text)
    assert MARKUP in page.find("#cases").text
    assert page.driver.execute_script("return [window.ran, document.querySelectorAll('script, img').length]") == [
        None,
        2,
    ]


def test_the_page_asks_for_the_token(page, service, notes_index):
    page.open(service(notes_index, access=Access(token="s3cret")))
    page.find("#token").send_keys("wrong\n")
    assert "wrong" in page.find("#error").text
    assert not page.texts(".name")
    page.find("#token").send_keys("s3cret\n")
    page.ask("list notes")
    assert page.texts(".name")[0] == "list_notes"
