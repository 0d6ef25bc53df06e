"""An order's life: placing, paying, shipping, cancelling and refunding."""

from collections import Counter
from datetime import datetime, timedelta, timezone

from data.shop._crud import Call, Handler, listing, reading, require
from data.shop._products import line_item, total
from data.shop._store import Row

STATUSES = {"pending": "待支付", "paid": "已支付", "shipped": "已发货", "completed": "已完成", "cancelled": "已取消"}


def now() -> str:
    return datetime.now(timezone(timedelta(hours=8))).isoformat(timespec="seconds")


def order_in(call: Call, statuses: tuple[str, ...], action: str) -> Row:
    order = call.row("order")
    require(order["status"] in statuses, f"订单{STATUSES[order['status']]}，无法{action}")
    return order


def delivery_address(call: Call) -> str:
    choice = {"id": call.args["addressId"]} if "addressId" in call.args else {"isDefault": True}
    addresses = call.store["address"].where(userId=call.args["userId"], **choice)
    require(addresses, "请指定该用户的收货地址")
    return "{receiver} {city} {detail}".format_map(addresses[0])


def redeem_coupon(call: Call, amount: float) -> float:
    held = call.store["userCoupon"].where(userId=call.args["userId"], couponId=call.args["couponId"], used=False)
    require(held, "该用户没有这张可用的优惠券")
    coupon, today = held[0], now()[:10]
    require(today <= coupon.get("expiresOn", today), "优惠券已过期")
    require(amount >= coupon["minAmount"], "未达到优惠券的使用门槛")
    coupon["used"] = True
    return round(max(amount - float(coupon["discount"]), 0), 2)


def create_order(call: Call) -> Row:
    require(call.row("user")["enabled"], "用户已禁用，无法下单")
    items = [line_item(call.store, item) for item in call.args["items"]]
    wanted: Counter[int] = Counter()
    for item in items:
        product = call.store["product"].one(id=item["productId"])
        wanted[product["id"]] += item["quantity"]
        require(product["status"] == "on_sale", f"{product['name']}已下架")
        require(product["stock"] >= wanted[product["id"]], f"{product['name']}库存不足")
    address = delivery_address(call)
    # The coupon is the last thing that can fail, so a refused order changes nothing.
    amount = redeem_coupon(call, total(items)) if "couponId" in call.args else total(items)
    for product_id, quantity in wanted.items():
        call.store["product"].one(id=product_id)["stock"] -= quantity
    order = call.store["order"].add({name: value for name, value in call.args.items() if name != "addressId"})
    order.update(
        orderNo=f"SO{order['id']:06}", status="pending", items=items, amount=amount, address=address, createdAt=now()
    )
    return order


def cancel_order(call: Call) -> Row:
    order = order_in(call, ("pending", "paid"), "取消")
    for item in order["items"]:
        for product in call.store["product"].where(id=item["productId"]):
            product["stock"] += item["quantity"]
    if "couponId" in order:
        call.store["userCoupon"].one(userId=order["userId"], couponId=order["couponId"], used=True)["used"] = False
    if order["status"] == "paid":
        call.store["refund"].add(
            {"orderId": order["id"], "amount": order["amount"], "reason": "订单取消", "status": "approved"}
        )
    order.update(status="cancelled", cancelReason=call.args["reason"], cancelNote=call.args.get("note", ""))
    return order


def pay_order(call: Call) -> Row:
    order = order_in(call, ("pending",), "支付")
    order.update(status="paid", payMethod=call.args["method"])
    return order


def ship_order(call: Call) -> Row:
    order_in(call, ("paid",), "发货")["status"] = "shipped"
    return call.store["shipment"].add(call.args | {"traces": [{"time": now(), "text": "已发货"}]})


def confirm_order(call: Call) -> Row:
    order = order_in(call, ("shipped",), "确认收货")
    order["status"] = "completed"
    call.store["shipment"].one(orderId=order["id"])["traces"].append({"time": now(), "text": "已签收"})
    return order


def create_refund(call: Call) -> Row:
    order = order_in(call, ("shipped", "completed"), "申请退款")
    earlier = call.store["refund"].where(orderId=order["id"])
    left = round(order["amount"] - sum(refund["amount"] for refund in earlier if refund["status"] != "rejected"), 2)
    amount = call.args.get("amount", left)
    require(0 < amount <= left, f"该订单的可退金额为 {left} 元")
    return call.store["refund"].add(call.args | {"amount": amount, "status": "pending"})


def audit_refund(call: Call) -> Row:
    refund = call.row("refund")
    require(refund["status"] == "pending", "退款单已审核")
    refund.update(status="approved" if call.args["approved"] else "rejected", note=call.args.get("note", ""))
    return refund


HANDLERS: dict[str, Handler] = {
    "createOrder": create_order,
    "getOrder": reading("order"),
    "cancelOrder": cancel_order,
    "payOrder": pay_order,
    "shipOrder": ship_order,
    "getShipment": lambda call: call.store["shipment"].one(**call.args),
    "confirmOrder": confirm_order,
    "createRefund": create_refund,
    "listRefunds": listing("refund"),
    "auditRefund": audit_refund,
}
