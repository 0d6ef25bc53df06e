"""Products, with their categories, stock and reviews."""

import math

from data.shop._crud import (
    Call,
    Handler,
    creating,
    deleting,
    listing,
    matching,
    page,
    reading,
    require,
    text_of,
    updating,
)
from data.shop._store import Row, Store

MAX_IMAGE_BYTES = 5 * 1024 * 1024


def line_item(store: Store, wanted: Row) -> Row:
    product = store["product"].one(id=wanted["productId"])
    return {
        "productId": product["id"],
        "name": product["name"],
        "price": product["price"],
        "quantity": wanted["quantity"],
    }


def total(items: list[Row]) -> float:
    return round(math.fsum(item["price"] * item["quantity"] for item in items), 2)


def delete_category(call: Call) -> None:
    require(not call.store["product"].where(**call.args), "分类下存在商品，不可删除")
    deleting("category")(call)


def search_products(call: Call) -> Row:
    args = call.args
    named = matching(call.store["product"], {"keyword": args.get("keyword", "")}, text_of("name", "description"))
    found = [
        product
        for product in named
        if args.get("minPrice", 0) <= product["price"] <= args.get("maxPrice", math.inf)
        and (not args.get("categoryIds") or product["categoryId"] in args["categoryIds"])
        and (not args.get("inStock") or product["stock"] > 0)
    ]
    if "sort" in args:
        found.sort(key=lambda product: product["price"], reverse=args["sort"] == "price_desc")
    return page(found, args)


def set_statuses(call: Call) -> Row:
    # Look all of them up first, so that one unknown id changes nothing.
    products = [call.store["product"].one(id=product_id) for product_id in call.args["productIds"]]
    for product in products:
        product["status"] = call.args["status"]
    return {"count": len(products)}


def upload_image(call: Call) -> Row:
    file = call.args["file"]
    require(0 < file.size <= MAX_IMAGE_BYTES, "图片不能为空，且不得超过 5 MB")
    image = {"fileName": file.filename, "size": file.size, "alt": call.args.get("alt", "")}
    call.row("product")["images"].append(image)
    return image


def stock_of(product: Row) -> Row:
    return {"productId": product["id"], "name": product["name"], "stock": product["stock"]}


def adjust_stock(call: Call) -> Row:
    product = call.row("product")
    require(product["stock"] + call.args["delta"] >= 0, f"库存不足，当前库存为 {product['stock']}")
    product["stock"] += call.args["delta"]
    return stock_of(product)


def list_stock_alerts(call: Call) -> Row:
    products = sorted(call.store["product"].where(), key=lambda product: product["stock"])
    threshold = call.args.get("threshold", 10)
    return page([stock_of(product) for product in products if product["stock"] <= threshold], call.args)


def reply_to_review(call: Call) -> Row:
    review = call.row("review")
    review["reply"] = call.args["content"]
    return review


HANDLERS: dict[str, Handler] = {
    "listCategories": listing("category", "name"),
    "createCategory": creating("category", unique="name"),
    "deleteCategory": delete_category,
    "listProducts": listing("product", "name", "description"),
    "createProduct": creating("product", status="off_sale", stock=0, images=[]),
    "searchProducts": search_products,
    "batchUpdateProductStatus": set_statuses,
    "getProduct": reading("product"),
    "updateProduct": updating("product"),
    "deleteProduct": deleting("product", "cartItem", "review"),
    "uploadProductImage": upload_image,
    "getProductStock": lambda call: stock_of(call.row("product")),
    "adjustProductStock": adjust_stock,
    "listStockAlerts": list_stock_alerts,
    "listProductReviews": listing("review", "content"),
    "createReview": creating("review"),
    "replyReview": reply_to_review,
}
