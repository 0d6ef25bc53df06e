import pytest

from generator import ActionAddition, Settings
from tests.support.operations import body, catalogue_of, record, tool_of


@pytest.mark.parametrize(
    ("key", "summary", "action"),
    [
        ("GET /users", "", "list"),
        ("GET /users/{id}", "", "get"),
        ("POST /users", "", "create"),
        ("PATCH /users/{id}", "", "update"),
        ("DELETE /users/{id}", "", "delete"),
        ("DELETE /friends/{id}", "拒绝添加", "delete"),
        ("POST /user/deleteUser", "", "delete"),
        ("POST /user/deleteuser", "", "delete"),
        ("POST /user/getUserList", "", "list"),
        ("POST /user/page", "分页查询用户", "list"),
        ("POST /user/detail", "用户详情", "get"),
        ("POST /user/getUserById", "根据id获取用户", "get"),
        ("POST /user/edit", "编辑用户", "update"),
        ("POST /user/batchDelete", "批量删除用户", "delete"),
        ("POST /user/search", "", "search"),
        ("POST /user/export", "导出用户", "export"),
        ("POST /user/avatar", "上传头像", "upload"),
        ("POST /user/{id}/enable", "", "enable"),
        ("POST /auth/sms", "通过手机号登录", "login"),
        ("POST /rpc", "This endpoint deletes a user", "delete"),
        ("POST /user.do?method=delete", "", "delete"),
        ("GET /savedsearches", "List saved searches", "list"),
    ],
)
def test_the_action_follows_the_verb_before_the_method(key, summary, action):
    assert tool_of(key, summary=summary).action == action


@pytest.mark.parametrize(
    ("key", "summary"),
    [
        ("GET /user/delete", ""),
        ("GET /user/delete/{id}", "Get rid of a user"),
        ("GET /user/deleteuser", ""),
        ("GET /userdelete", ""),
        ("GET /user/doRemove", ""),
        ("GET /delete/user", ""),
        ("GET /user.do?method=delete", ""),
        ("GET /views.publish", "Show a view"),
        ("GET /order/cancel", "查看订单"),
        ("GET /order/getOrCreate", ""),
        ("GET /sms/getCode", "发送验证码"),
        ("GET /user/status", "切换用户状态"),
        ("GET /user/state", "禁用用户"),
        ("GET /coupon/take", "领取优惠券"),
        ("GET /apply/ok", "通过订单"),
        ("GET /user/{id}", "This endpoint deletes a user"),
        ("GET /user/{id}", "API for deleting a user"),
        ("GET /user/{id}", "[Admin] Permanently remove a user"),
        ("GET /user/{id}", "User delete"),
        ("GET /inbox/next", "Get a message and deletes it"),
        ("GET /inbox/next", "Get a message and mark it as read"),
        ("GET /inbox/next", "获取消息并标记已读"),
        ("GET /jobs/{id}/run", ""),
        ("GET /repos/{id}/watch", "Watch a repository"),
        ("POST /user/getUserList", ""),
        ("POST /user/getUserList", "Users"),
        ("POST /user/users", "List users"),
        ("POST /user/getAndLock", "Get a user"),
        ("POST /user/getUser", "Get a user, creates one if missing"),
        ("POST /user/getUser", "Get a user (deleting its session)"),
        ("POST /user/getUser", "获取用户，不存在则创建"),
        ("POST /user/findUser", "Find or create a user"),
        ("POST /user/deleteList", "Get the list"),
        ("POST /delete/list", "List them"),
        ("POST /playlists/{id}/list", "Shuffle the list"),
        ("POST /todo/list", "Add to list"),
        ("POST /todo/list", "清空列表"),
        ("PUT /user/getUser", "Get a user"),
        ("DELETE /user/list", "List users"),
    ],
)
def test_what_may_change_something_is_a_write(key, summary):
    assert tool_of(key, summary=summary).writes


@pytest.mark.parametrize(
    ("key", "summary"),
    [
        ("GET /users", ""),
        ("GET /users/{id}/archive", "Get the archive"),
        ("GET /user/getUpdateTime", ""),
        ("GET /deletedusers", "List deleted users"),
        ("GET /loginLog/list", "登录日志"),
        ("GET /sendLog/list", "发送记录列表"),
        ("GET /rule/config", "查询规则配置"),
        ("GET /user/one", "通过id查询用户"),
        ("GET /watch/pods", "watch changes to a list of Pod"),
        ("GET /news", "List posts and updates"),
        ("GET /users.list", "Lists all users"),
        ("POST /user/getUserList", "分页获取用户列表"),
        ("POST /user/getUser", "通过id查询用户"),
        ("POST /rule/list", "查询规则列表"),
        ("POST /user/list", "User list"),
        ("POST /users/search", "Search users"),
        ("POST /user/findByName", "Finds a user by name"),
    ],
)
def test_what_only_reads_is_a_read(key, summary):
    tool = tool_of(key, summary=summary)
    assert not tool.writes, tool.effect_reason


@pytest.mark.parametrize(
    "more",
    [
        {"operationId": "deleteUser"},
        {"description": "Deletes the user afterwards."},
        {"requestBody": body(record(photo={"type": "string", "format": "binary"}), "multipart/form-data")},
    ],
)
def test_any_other_sign_of_a_change_keeps_a_post_a_write(more):
    assert tool_of("POST /user/getUser", summary="Get a user", **more).writes


def test_a_team_adds_its_own_action():
    settings = Settings(actions={"smite": ActionAddition(verbs=("smite",), wording=("strike down",))})
    tool = catalogue_of({"GET /users/{id}/smite": {}}, settings=settings).tools[0]
    assert (tool.action, tool.writes, tool.purpose) == ("smite", True, "Use it to smite users")


def test_an_unknown_verb_is_not_described_as_creating():
    assert "创建" not in tool_of("POST /coupons/{id}/issue", summary="发放优惠券").description
    assert "Use it to create" not in tool_of("POST /coupons/{id}/redeem", summary="Redeem a coupon").description
    assert "Use it to create" in tool_of("POST /coupons/{id}/notes").description
