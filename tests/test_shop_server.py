import csv
import json
from collections import Counter
from pathlib import Path

import jsonschema_rs
import pytest
import yaml
from starlette.testclient import TestClient

from data.shop.server import create_app

SHOP = Path(__file__).parents[1] / "data" / "shop"
DOCUMENT = yaml.safe_load((SHOP / "openapi.yaml").read_bytes())
OPERATIONS = {
    definition["operationId"]: (method.upper(), path, definition)
    for path, item in DOCUMENT["paths"].items()
    for method, definition in item.items()
    if method != "parameters"
}

IDS = {
    "userId": 123,
    "orderId": 89,
    "productId": 3,
    "addressId": 2,
    "categoryId": 4,
    "refundId": 1,
    "couponId": 1,
    "reviewId": 1,
}
OTHER_IDS = {
    "deleteUser": {"userId": 125},
    "cancelOrder": {"orderId": 88},
    "shipOrder": {"orderId": 88},
    "payOrder": {"orderId": 90},
}
BODIES = {
    "createUser": {"name": "测试用户丁", "email": "new@example.com"},
    "updateUser": {"level": "normal"},
    "createAddress": {"receiver": "测试用户甲", "city": "北京", "detail": "示例路 4 号"},
    "updateAddress": {"city": "南京"},
    "createCategory": {"name": "食品"},
    "createProduct": {"name": "鼠标", "categoryId": 1, "price": 49.9},
    "searchProducts": {"maxPrice": 200, "inStock": True, "sort": "price_asc"},
    "batchUpdateProductStatus": {"productIds": [1, 2], "status": "off_sale"},
    "updateProduct": {"price": 55},
    "adjustProductStock": {"delta": -5},
    "addCartItem": {"productId": 1, "quantity": 1},
    "updateCartItem": {"quantity": 5},
    "createOrder": {"userId": 123, "items": [{"productId": 1, "quantity": 2}], "couponId": 1},
    "cancelOrder": {"reason": "no_longer_needed"},
    "payOrder": {"method": "wechat"},
    "createRefund": {"reason": "按键失灵"},
    "auditRefund": {"approved": True},
    "shipOrder": {"carrier": "sf", "trackingNo": "TEST0088"},
    "createCoupon": {"name": "满 200 减 30", "discount": 30, "minAmount": 200},
    "issueCoupon": {"userIds": [123, 124]},
    "createReview": {"userId": 123, "rating": 4},
    "replyReview": {"content": "已为您补发"},
}
IMAGE = {"file": ("cup.png", b"\x89PNG", "image/png")}


def open_shop():
    return TestClient(
        create_app(token="secret"), "http://testserver/api/v1", headers={"Authorization": "Bearer secret"}
    )


@pytest.fixture
def shop():
    with open_shop() as client:
        yield client


def data(response):
    assert (response.status_code, response.json()["code"]) == (200, 0), response.text
    return response.json()["data"]


@pytest.mark.parametrize("name", sorted(OPERATIONS.keys() - {"exportOrders"}))
def test_operation_answers_as_documented(shop, name):
    method, path, definition = OPERATIONS[name]
    url = path.format_map(IDS | OTHER_IDS.get(name, {}))
    response = shop.request(method, url, json=BODIES.get(name), files=IMAGE if name == "uploadProductImage" else None)
    if data(response) is None:
        assert method == "DELETE"
    else:
        schema = definition["responses"]["200"]["$ref"] + "/content/application~1json/schema"
        jsonschema_rs.Draft7Validator({"$ref": schema, "components": DOCUMENT["components"]}).validate(response.json())


def test_export_is_filtered_csv(shop):
    response = shop.get("/orders/export", params={"status": "paid"})
    assert response.headers["Content-Type"].startswith("text/csv")
    assert [row["id"] for row in csv.DictReader(response.text.splitlines())] == ["91", "88"]


@pytest.mark.parametrize("header", ["", "Bearer wrong", "Basic secret"])
def test_bad_token_is_401(shop, header):
    assert shop.get("/orders", headers={"Authorization": header}).status_code == 401


def test_lists_page_and_search(shop):
    second = data(shop.get("/users/123/orders", params={"page": 2, "pageSize": 2}))
    assert ([order["id"] for order in second["list"]], second["total"]) == ([88, 87], 5)
    assert [user["id"] for user in data(shop.get("/users", params={"keyword": "乙"}))["list"]] == [124]
    assert [order["id"] for order in data(shop.get("/orders", params={"keyword": "耳机"}))["list"]] == [88]


def test_upload_is_attached_to_the_product(shop):
    data(shop.post("/products/3/images", files=IMAGE, data={"alt": "正面"}))
    assert data(shop.get("/products/3"))["images"] == [{"fileName": "cup.png", "size": 4, "alt": "正面"}]
    assert shop.post("/products/3/images", data={"file": "cup.png"}).status_code == 400


def test_cancel_restocks_and_refunds_in_this_app_only(shop):
    assert data(shop.post("/orders/88/cancel", json={"reason": "other"}))["status"] == "cancelled"
    assert data(shop.get("/products/1/stock"))["stock"] == 51
    assert data(shop.get("/refunds", params={"orderId": 88}))["list"][0]["amount"] == 199
    assert data(open_shop().get("/orders/88"))["status"] == "paid"


def test_cancelling_a_shipped_order_fails_inside_a_200(shop):
    response = shop.post("/orders/89/cancel", json={"reason": "other"})
    assert (response.status_code, response.json()["code"]) == (200, 1001)
    assert data(shop.get("/orders/89"))["status"] == "shipped"


@pytest.mark.parametrize(
    ("method", "url", "body", "status"),
    [
        ("GET", "/orders/999", None, 404),
        ("GET", "/users/999/orders", None, 404),
        ("GET", "/nowhere", None, 404),
        ("GET", "/orders/abc", None, 400),
        ("GET", "/orders?page=0", None, 400),
        ("GET", "/reports/sales?startDate=yesterday", None, 400),
        ("POST", "/orders/88/cancel", None, 400),
        ("POST", "/orders/88/cancel", {"reason": "bored"}, 400),
        ("PATCH", "/users/123", {"id": 1}, 400),
    ],
)
def test_bad_requests_are_refused_in_the_envelope(shop, method, url, body, status):
    response = shop.request(method, url, json=body)
    assert response.status_code == response.json()["code"] == status


def test_every_operation_has_five_examples():
    examples = map(json.loads, (SHOP / "examples.jsonl").read_text(encoding="utf-8").splitlines())
    counts = Counter(tool for example in examples for tool in example["expected_tools"])
    assert counts == {f"{method} {path}": 5 for method, path, _ in OPERATIONS.values()}
