"""Users, and what they own: addresses, a cart and coupons."""

from data.shop._crud import Call, Handler, creating, deleting, listing, reading, require, updating
from data.shop._products import line_item, total
from data.shop._store import Row


def delete_user(call: Call) -> None:
    orders = call.store["order"].where(userId=call.args["userId"])
    require(all(order["status"] in ("completed", "cancelled") for order in orders), "用户存在进行中的订单，不可删除")
    deleting("user", "address", "cartItem", "userCoupon")(call)


def create_address(call: Call) -> Row:
    addresses = call.store["address"]
    return addresses.add(call.args | {"isDefault": not addresses.where(userId=call.args["userId"])})


def set_default_address(call: Call) -> Row:
    chosen = call.row("address")
    for address in call.store["address"].where(userId=chosen["userId"]):
        address["isDefault"] = address is chosen
    return chosen


def get_cart(call: Call) -> Row:
    items = [line_item(call.store, item) for item in call.store["cartItem"].where(userId=call.args["userId"])]
    return {"items": items, "amount": total(items)}


def add_cart_item(call: Call) -> Row:
    require(call.row("product")["status"] == "on_sale", "商品已下架")
    if held := call.store["cartItem"].where(userId=call.args["userId"], productId=call.args["productId"]):
        held[0]["quantity"] += call.args["quantity"]
    else:
        call.store["cartItem"].add(call.args)
    return get_cart(call)


def update_cart_item(call: Call) -> Row:
    call.store["cartItem"].one(userId=call.args["userId"], productId=call.args["productId"]).update(call.args)
    return get_cart(call)


def remove_cart_item(call: Call) -> Row:
    call.store["cartItem"].remove(**call.store["cartItem"].one(**call.args))
    return get_cart(call)


def clear_cart(call: Call) -> Row:
    call.store["cartItem"].remove(**call.args)
    return get_cart(call)


def issue_coupon(call: Call) -> Row:
    terms = {name: value for name, value in call.row("coupon").items() if name != "id"}
    users = [call.store["user"].one(id=user_id) for user_id in call.args["userIds"]]
    for user in users:
        call.store["userCoupon"].add(terms | {"couponId": call.args["couponId"], "userId": user["id"], "used": False})
    return {"count": len(users)}


HANDLERS: dict[str, Handler] = {
    "listUsers": listing("user", "name", "email"),
    "createUser": creating("user", unique="email", level="normal", enabled=True),
    "getUser": reading("user"),
    "updateUser": updating("user", unique="email"),
    "deleteUser": delete_user,
    "enableUser": updating("user", enabled=True),
    "disableUser": updating("user", enabled=False),
    "listAddresses": listing("address"),
    "createAddress": create_address,
    "updateAddress": updating("address"),
    "deleteAddress": deleting("address"),
    "setDefaultAddress": set_default_address,
    "getCart": get_cart,
    "addCartItem": add_cart_item,
    "updateCartItem": update_cart_item,
    "removeCartItem": remove_cart_item,
    "clearCart": clear_cart,
    "listCoupons": listing("coupon", "name"),
    "createCoupon": creating("coupon", minAmount=0),
    "issueCoupon": issue_coupon,
    "listUserCoupons": listing("userCoupon"),
}
