"""Views over many orders: lists, the CSV export and sales figures."""

import csv
import io

from starlette.responses import Response

from data.shop._crud import Call, Handler, matching, page
from data.shop._store import Row

EXPORTED = ("id", "orderNo", "userId", "status", "amount", "createdAt")


def find_orders(call: Call) -> list[Row]:
    def text(order: Row) -> str:
        return " ".join([order["orderNo"], *(item["name"] for item in order["items"])])

    return matching(call.store["order"], call.args, text)[::-1]


def list_orders(call: Call) -> Row:
    return page(find_orders(call), call.args)


def export_orders(call: Call) -> Response:
    out = io.StringIO()
    writer = csv.DictWriter(out, EXPORTED, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(find_orders(call))
    return Response(
        out.getvalue(), media_type="text/csv", headers={"Content-Disposition": 'attachment; filename="orders.csv"'}
    )


def sales(call: Call) -> list[Row]:
    start, end = call.args.get("startDate", "0001-01-01"), call.args.get("endDate", "9999-12-31")
    sold = (order for order in call.store["order"].where() if order["status"] not in ("pending", "cancelled"))
    return [order for order in sold if start <= order["createdAt"][:10] <= end]


def sales_report(call: Call) -> Row:
    amounts = [order["amount"] for order in sales(call)]
    average = sum(amounts) / len(amounts) if amounts else 0
    return {"orderCount": len(amounts), "amount": round(sum(amounts), 2), "averageAmount": round(average, 2)}


def top_products(call: Call) -> Row:
    sold: dict[int, Row] = {}
    for order in sales(call):
        for item in order["items"]:
            row = sold.setdefault(
                item["productId"], {"productId": item["productId"], "name": item["name"], "quantity": 0}
            )
            row["quantity"] += item["quantity"]
    return page(sorted(sold.values(), key=lambda row: -row["quantity"]), call.args)


HANDLERS: dict[str, Handler] = {
    "listOrders": list_orders,
    "listUserOrders": list_orders,
    "exportOrders": export_orders,
    "getSalesReport": sales_report,
    "listTopProducts": top_products,
}
