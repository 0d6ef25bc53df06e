openapi: 3.0.3
info:
  title: 示例商城 API
  version: 1.0.0
  description: |
    商城运营接口。除文件导出外，响应统一为 {code, msg, data}，code 为 0 表示成功。
    业务校验失败返回 HTTP 200 及非 0 的 code；参数错误返回 400，令牌无效返回 401，记录不存在返回 404。
    金额单位均为元。
servers:
  - {url: 'http://127.0.0.1:8800/api/v1', description: 本地环境}
security:
  - shopToken: []
tags:
  - {name: 用户管理, description: 用户资料与账号状态}
  - {name: 收货地址, description: 用户的收货地址}
  - {name: 商品分类, description: 商品所属的分类}
  - {name: 商品管理, description: 商品资料、图片与上下架}
  - {name: 库存管理, description: 库存查询、调整与预警}
  - {name: 购物车, description: 用户待结算的商品}
  - {name: 订单管理, description: 订单的创建、查询与状态流转}
  - {name: 支付退款, description: 订单支付与退款审核}
  - {name: 物流管理, description: 发货与物流轨迹}
  - {name: 优惠券, description: 满减券的创建与发放}
  - {name: 商品评价, description: 评价与商家回复}
  - {name: 统计报表, description: 销售数据统计}

paths:
  /users:
    get:
      tags: [用户管理]
      operationId: listUsers
      summary: 分页查询用户
      description: 按关键字或账号状态筛选用户。
      parameters:
        - {name: keyword, in: query, description: 用户名称或邮箱，模糊匹配, schema: {type: string}}
        - {name: enabled, in: query, description: 账号是否启用, schema: {type: boolean}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/UserPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [用户管理]
      operationId: createUser
      summary: 新增用户
      description: 创建用户账号，邮箱不可重复。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/UserCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/User'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    get:
      tags: [用户管理]
      operationId: getUser
      summary: 查询用户详情
      description: 返回用户的基本资料、会员等级及账号状态。
      responses: {'200': {$ref: '#/components/responses/User'}, default: {$ref: '#/components/responses/Error'}}
    patch:
      tags: [用户管理]
      operationId: updateUser
      summary: 修改用户信息
      description: 仅更新传入的字段。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/UserFields'}}}}
      responses: {'200': {$ref: '#/components/responses/User'}, default: {$ref: '#/components/responses/Error'}}
    delete:
      tags: [用户管理]
      operationId: deleteUser
      summary: 删除用户
      description: 永久删除用户，历史订单保留；存在进行中的订单时不可删除。
      responses: {'200': {$ref: '#/components/responses/Empty'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/enable:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    post:
      tags: [用户管理]
      operationId: enableUser
      summary: 启用用户
      description: 将已禁用的账号恢复为正常状态。
      responses: {'200': {$ref: '#/components/responses/User'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/disable:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    post:
      tags: [用户管理]
      operationId: disableUser
      summary: 禁用用户
      description: 禁用后该用户无法下单，资料保留。
      responses: {'200': {$ref: '#/components/responses/User'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/addresses:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    get:
      tags: [收货地址]
      operationId: listAddresses
      summary: 查询收货地址列表
      description: 返回指定用户的收货地址。
      parameters:
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/AddressPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [收货地址]
      operationId: createAddress
      summary: 新增收货地址
      description: 用户的首个地址自动设为默认地址。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/AddressCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Address'}, default: {$ref: '#/components/responses/Error'}}
  /addresses/{addressId}:
    parameters: [{$ref: '#/components/parameters/AddressId'}]
    patch:
      tags: [收货地址]
      operationId: updateAddress
      summary: 修改收货地址
      description: 仅更新传入的字段，不影响已创建的订单。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/AddressFields'}}}}
      responses: {'200': {$ref: '#/components/responses/Address'}, default: {$ref: '#/components/responses/Error'}}
    delete:
      tags: [收货地址]
      operationId: deleteAddress
      summary: 删除收货地址
      description: 删除后不可恢复，不影响已创建的订单。
      responses: {'200': {$ref: '#/components/responses/Empty'}, default: {$ref: '#/components/responses/Error'}}
  /addresses/{addressId}/default:
    parameters: [{$ref: '#/components/parameters/AddressId'}]
    put:
      tags: [收货地址]
      operationId: setDefaultAddress
      summary: 设置默认地址
      description: 每个用户仅有一个默认地址，原默认地址自动失效。
      responses: {'200': {$ref: '#/components/responses/Address'}, default: {$ref: '#/components/responses/Error'}}
  /categories:
    get:
      tags: [商品分类]
      operationId: listCategories
      summary: 查询分类列表
      description: 按名称筛选商品分类。
      parameters:
        - {name: keyword, in: query, description: 分类名称，模糊匹配, schema: {type: string}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/CategoryPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [商品分类]
      operationId: createCategory
      summary: 新增分类
      description: 创建商品分类，名称不可重复。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/CategoryCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Category'}, default: {$ref: '#/components/responses/Error'}}
  /categories/{categoryId}:
    parameters: [{$ref: '#/components/parameters/CategoryId'}]
    delete:
      tags: [商品分类]
      operationId: deleteCategory
      summary: 删除分类
      description: 分类下存在商品时不可删除。
      responses: {'200': {$ref: '#/components/responses/Empty'}, default: {$ref: '#/components/responses/Error'}}
  /products:
    get:
      tags: [商品管理]
      operationId: listProducts
      summary: 分页查询商品
      description: 按关键字、分类或上架状态筛选商品。
      parameters:
        - {name: keyword, in: query, description: 商品名称或描述，模糊匹配, schema: {type: string}}
        - {name: categoryId, in: query, description: 分类 ID, schema: {type: integer}}
        - {name: status, in: query, description: 上架状态, schema: {$ref: '#/components/schemas/ProductStatus'}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/ProductPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [商品管理]
      operationId: createProduct
      summary: 新增商品
      description: 新商品为下架状态，初始库存为 0。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ProductCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Product'}, default: {$ref: '#/components/responses/Error'}}
  /products/search:
    post:
      tags: [商品管理]
      operationId: searchProducts
      summary: 商品高级搜索
      description: 按价格区间、多个分类等条件组合查询并排序，不修改数据。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ProductSearch'}}}}
      responses: {'200': {$ref: '#/components/responses/ProductPage'}, default: {$ref: '#/components/responses/Error'}}
  /products/batch-status:
    post:
      tags: [商品管理]
      operationId: batchUpdateProductStatus
      summary: 批量上下架商品
      description: 修改一个或多个商品的上架状态，任一商品不存在则全部不生效。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ProductBatchStatus'}}}}
      responses: {'200': {$ref: '#/components/responses/Count'}, default: {$ref: '#/components/responses/Error'}}
  /products/{productId}:
    parameters: [{$ref: '#/components/parameters/ProductId'}]
    get:
      tags: [商品管理]
      operationId: getProduct
      summary: 查询商品详情
      description: 返回商品的价格、描述、图片及上架状态。
      responses: {'200': {$ref: '#/components/responses/Product'}, default: {$ref: '#/components/responses/Error'}}
    patch:
      tags: [商品管理]
      operationId: updateProduct
      summary: 修改商品信息
      description: 修改名称、价格、描述或分类，仅更新传入的字段。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ProductFields'}}}}
      responses: {'200': {$ref: '#/components/responses/Product'}, default: {$ref: '#/components/responses/Error'}}
    delete:
      tags: [商品管理]
      operationId: deleteProduct
      summary: 删除商品
      description: 永久删除商品，并将其移出所有购物车。
      responses: {'200': {$ref: '#/components/responses/Empty'}, default: {$ref: '#/components/responses/Error'}}
  /products/{productId}/images:
    parameters: [{$ref: '#/components/parameters/ProductId'}]
    post:
      tags: [商品管理]
      operationId: uploadProductImage
      summary: 上传商品图片
      description: 为商品追加一张图片，文件不超过 5 MB。
      requestBody: {required: true, content: {multipart/form-data: {schema: {$ref: '#/components/schemas/ImageUpload'}}}}
      responses: {'200': {$ref: '#/components/responses/Image'}, default: {$ref: '#/components/responses/Error'}}
  /products/{productId}/stock:
    parameters: [{$ref: '#/components/parameters/ProductId'}]
    get:
      tags: [库存管理]
      operationId: getProductStock
      summary: 查询商品库存
      description: 返回商品当前的可售数量。
      responses: {'200': {$ref: '#/components/responses/Stock'}, default: {$ref: '#/components/responses/Error'}}
  /products/{productId}/stock/adjustments:
    parameters: [{$ref: '#/components/parameters/ProductId'}]
    post:
      tags: [库存管理]
      operationId: adjustProductStock
      summary: 调整商品库存
      description: 登记入库或出库，调整后的库存不得小于 0。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/StockAdjustment'}}}}
      responses: {'200': {$ref: '#/components/responses/Stock'}, default: {$ref: '#/components/responses/Error'}}
  /stock/alerts:
    get:
      tags: [库存管理]
      operationId: listStockAlerts
      summary: 查询库存预警
      description: 返回库存不高于阈值的商品，按库存升序排列。
      parameters:
        - {name: threshold, in: query, description: 库存阈值, schema: {type: integer, minimum: 0, default: 10}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/StockPage'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/cart:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    get:
      tags: [购物车]
      operationId: getCart
      summary: 查询购物车
      description: 返回购物车内的商品及合计金额。
      responses: {'200': {$ref: '#/components/responses/Cart'}, default: {$ref: '#/components/responses/Error'}}
    delete:
      tags: [购物车]
      operationId: clearCart
      summary: 清空购物车
      description: 移除购物车内的全部商品。
      responses: {'200': {$ref: '#/components/responses/Cart'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/cart/items:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    post:
      tags: [购物车]
      operationId: addCartItem
      summary: 添加购物车商品
      description: 商品已在购物车内时累加数量。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ItemInput'}}}}
      responses: {'200': {$ref: '#/components/responses/Cart'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/cart/items/{productId}:
    parameters: [{$ref: '#/components/parameters/UserId'}, {$ref: '#/components/parameters/ProductId'}]
    put:
      tags: [购物车]
      operationId: updateCartItem
      summary: 修改购物车商品数量
      description: 将购物车内某商品的数量设为指定值。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/CartQuantity'}}}}
      responses: {'200': {$ref: '#/components/responses/Cart'}, default: {$ref: '#/components/responses/Error'}}
    delete:
      tags: [购物车]
      operationId: removeCartItem
      summary: 移除购物车商品
      description: 从购物车内移除指定商品。
      responses: {'200': {$ref: '#/components/responses/Cart'}, default: {$ref: '#/components/responses/Error'}}
  /orders:
    get:
      tags: [订单管理]
      operationId: listOrders
      summary: 分页查询订单
      description: 按用户、状态或关键字筛选订单，最新的排在最前。
      parameters:
        - {name: userId, in: query, description: 下单用户 ID, schema: {type: integer}}
        - $ref: '#/components/parameters/OrderStatus'
        - {name: keyword, in: query, description: 订单号或商品名称，模糊匹配, schema: {type: string}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/OrderPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [订单管理]
      operationId: createOrder
      summary: 创建订单
      description: 生成待支付订单并扣减库存。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/OrderCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Order'}, default: {$ref: '#/components/responses/Error'}}
  /orders/export:
    get:
      tags: [订单管理]
      operationId: exportOrders
      summary: 导出订单
      description: 将符合条件的订单导出为 CSV 文件。
      parameters:
        - {name: userId, in: query, description: 下单用户 ID, schema: {type: integer}}
        - $ref: '#/components/parameters/OrderStatus'
        - {name: keyword, in: query, description: 订单号或商品名称，模糊匹配, schema: {type: string}}
      responses: {'200': {$ref: '#/components/responses/Csv'}, default: {$ref: '#/components/responses/Error'}}
  /orders/{orderId}:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    get:
      tags: [订单管理]
      operationId: getOrder
      summary: 查询订单详情
      description: 返回订单的商品明细、金额、收货地址及状态。
      responses: {'200': {$ref: '#/components/responses/Order'}, default: {$ref: '#/components/responses/Error'}}
  /orders/{orderId}/cancel:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      tags: [订单管理]
      operationId: cancelOrder
      summary: 取消订单
      description: 仅未发货的订单可取消；库存与优惠券退回，已付款项原路退还。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/OrderCancel'}}}}
      responses: {'200': {$ref: '#/components/responses/Order'}, default: {$ref: '#/components/responses/Error'}}
  /orders/{orderId}/confirm:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      tags: [订单管理]
      operationId: confirmOrder
      summary: 确认收货
      description: 将已发货的订单置为已完成。
      responses: {'200': {$ref: '#/components/responses/Order'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/orders:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    get:
      tags: [订单管理]
      operationId: listUserOrders
      summary: 查询用户订单
      description: 返回指定用户的订单，最新的排在最前。
      parameters:
        - $ref: '#/components/parameters/OrderStatus'
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/OrderPage'}, default: {$ref: '#/components/responses/Error'}}
  /orders/{orderId}/payment:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      tags: [支付退款]
      operationId: payOrder
      summary: 支付订单
      description: 按应付金额支付待支付的订单。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/PaymentCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Order'}, default: {$ref: '#/components/responses/Error'}}
  /orders/{orderId}/refunds:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      tags: [支付退款]
      operationId: createRefund
      summary: 申请退款
      description: 为已发货或已完成的订单提交退款申请，审核通过后生效。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/RefundCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Refund'}, default: {$ref: '#/components/responses/Error'}}
  /refunds:
    get:
      tags: [支付退款]
      operationId: listRefunds
      summary: 分页查询退款单
      description: 按订单或审核状态筛选退款单。
      parameters:
        - {name: orderId, in: query, description: 订单 ID, schema: {type: integer}}
        - {name: status, in: query, description: 审核状态, schema: {$ref: '#/components/schemas/RefundStatus'}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/RefundPage'}, default: {$ref: '#/components/responses/Error'}}
  /refunds/{refundId}/audit:
    parameters: [{$ref: '#/components/parameters/RefundId'}]
    post:
      tags: [支付退款]
      operationId: auditRefund
      summary: 审核退款
      description: 通过或驳回待审核的退款申请。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/RefundAudit'}}}}
      responses: {'200': {$ref: '#/components/responses/Refund'}, default: {$ref: '#/components/responses/Error'}}
  /orders/{orderId}/shipment:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    get:
      tags: [物流管理]
      operationId: getShipment
      summary: 查询物流信息
      description: 返回订单的承运商、运单号及物流轨迹。
      responses: {'200': {$ref: '#/components/responses/Shipment'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [物流管理]
      operationId: shipOrder
      summary: 订单发货
      description: 为已支付的订单登记承运商与运单号。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ShipmentCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Shipment'}, default: {$ref: '#/components/responses/Error'}}
  /coupons:
    get:
      tags: [优惠券]
      operationId: listCoupons
      summary: 分页查询优惠券
      description: 按名称筛选商城的优惠券。
      parameters:
        - {name: keyword, in: query, description: 优惠券名称，模糊匹配, schema: {type: string}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/CouponPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [优惠券]
      operationId: createCoupon
      summary: 创建优惠券
      description: 创建满减券，发放给用户后方可使用。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/CouponCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Coupon'}, default: {$ref: '#/components/responses/Error'}}
  /coupons/{couponId}/issue:
    parameters: [{$ref: '#/components/parameters/CouponId'}]
    post:
      tags: [优惠券]
      operationId: issueCoupon
      summary: 发放优惠券
      description: 向指定的用户各发放一张优惠券。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/CouponIssue'}}}}
      responses: {'200': {$ref: '#/components/responses/Count'}, default: {$ref: '#/components/responses/Error'}}
  /users/{userId}/coupons:
    parameters: [{$ref: '#/components/parameters/UserId'}]
    get:
      tags: [优惠券]
      operationId: listUserCoupons
      summary: 查询用户优惠券
      description: 返回指定用户持有的优惠券及使用状态。
      parameters:
        - {name: used, in: query, description: 是否已使用, schema: {type: boolean}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/UserCouponPage'}, default: {$ref: '#/components/responses/Error'}}
  /products/{productId}/reviews:
    parameters: [{$ref: '#/components/parameters/ProductId'}]
    get:
      tags: [商品评价]
      operationId: listProductReviews
      summary: 查询商品评价
      description: 按评分或关键字筛选指定商品的评价。
      parameters:
        - {name: rating, in: query, description: 评分, schema: {type: integer, minimum: 1, maximum: 5}}
        - {name: keyword, in: query, description: 评价内容，模糊匹配, schema: {type: string}}
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/ReviewPage'}, default: {$ref: '#/components/responses/Error'}}
    post:
      tags: [商品评价]
      operationId: createReview
      summary: 发表评价
      description: 为商品提交评分与评价内容。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ReviewCreate'}}}}
      responses: {'200': {$ref: '#/components/responses/Review'}, default: {$ref: '#/components/responses/Error'}}
  /reviews/{reviewId}/reply:
    parameters: [{$ref: '#/components/parameters/ReviewId'}]
    post:
      tags: [商品评价]
      operationId: replyReview
      summary: 回复评价
      description: 以商家身份回复评价，再次回复将覆盖原内容。
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ReviewReply'}}}}
      responses: {'200': {$ref: '#/components/responses/Review'}, default: {$ref: '#/components/responses/Error'}}
  /reports/sales:
    get:
      tags: [统计报表]
      operationId: getSalesReport
      summary: 查询销售统计
      description: 统计指定期间的成交订单数、销售额与客单价，不扣除退款。
      parameters:
        - $ref: '#/components/parameters/StartDate'
        - $ref: '#/components/parameters/EndDate'
      responses: {'200': {$ref: '#/components/responses/SalesReport'}, default: {$ref: '#/components/responses/Error'}}
  /reports/top-products:
    get:
      tags: [统计报表]
      operationId: listTopProducts
      summary: 查询商品销量排行
      description: 按指定期间的成交件数降序返回商品。
      parameters:
        - $ref: '#/components/parameters/StartDate'
        - $ref: '#/components/parameters/EndDate'
        - $ref: '#/components/parameters/Page'
        - $ref: '#/components/parameters/PageSize'
      responses: {'200': {$ref: '#/components/responses/ProductSalesPage'}, default: {$ref: '#/components/responses/Error'}}

components:
  securitySchemes:
    shopToken: {type: http, scheme: bearer, description: 商城访问令牌}

  parameters:
    UserId: {name: userId, in: path, required: true, description: 用户 ID, schema: {type: integer}}
    AddressId: {name: addressId, in: path, required: true, description: 收货地址 ID, schema: {type: integer}}
    CategoryId: {name: categoryId, in: path, required: true, description: 分类 ID, schema: {type: integer}}
    ProductId: {name: productId, in: path, required: true, description: 商品 ID, schema: {type: integer}}
    OrderId: {name: orderId, in: path, required: true, description: 订单 ID, schema: {type: integer}}
    RefundId: {name: refundId, in: path, required: true, description: 退款单 ID, schema: {type: integer}}
    CouponId: {name: couponId, in: path, required: true, description: 优惠券 ID, schema: {type: integer}}
    ReviewId: {name: reviewId, in: path, required: true, description: 评价 ID, schema: {type: integer}}
    Page: {name: page, in: query, description: 页码，从 1 开始, schema: {type: integer, minimum: 1, default: 1}}
    PageSize: {name: pageSize, in: query, description: 每页条数, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
    OrderStatus: {name: status, in: query, description: 订单状态, schema: {$ref: '#/components/schemas/OrderStatus'}}
    StartDate: {name: startDate, in: query, description: 起始日期（含），不传则不限, schema: {type: string, format: date}}
    EndDate: {name: endDate, in: query, description: 截止日期（含），不传则不限, schema: {type: string, format: date}}

  responses:
    Error:
      description: 参数错误（400）、令牌无效（401）或记录不存在（404）
      content: {application/json: {schema: {$ref: '#/components/schemas/Result'}}}
    Empty:
      description: 操作结果，data 为 null
      content: {application/json: {schema: {$ref: '#/components/schemas/Result'}}}
    Csv:
      description: UTF-8 编码的 CSV 文件
      content: {text/csv: {schema: {type: string}}}
    UserPage:
      description: 用户分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/User'}}}}}
    User:
      description: 用户
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/User'}}
    AddressPage:
      description: 收货地址分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Address'}}}}}
    Address:
      description: 收货地址
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Address'}}
    CategoryPage:
      description: 分类分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Category'}}}}}
    Category:
      description: 分类
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Category'}}
    ProductPage:
      description: 商品分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Product'}}}}}
    Product:
      description: 商品
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Product'}}
    Count:
      description: 处理条数
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Count'}}
    Image:
      description: 商品图片
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Image'}}
    Stock:
      description: 库存
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Stock'}}
    StockPage:
      description: 库存分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Stock'}}}}}
    Cart:
      description: 购物车
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Cart'}}
    OrderPage:
      description: 订单分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Order'}}}}}
    Order:
      description: 订单
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Order'}}
    Refund:
      description: 退款单
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Refund'}}
    RefundPage:
      description: 退款单分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Refund'}}}}}
    Shipment:
      description: 物流信息
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Shipment'}}
    CouponPage:
      description: 优惠券分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Coupon'}}}}}
    Coupon:
      description: 优惠券
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Coupon'}}
    UserCouponPage:
      description: 用户优惠券分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/UserCoupon'}}}}}
    ReviewPage:
      description: 评价分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/Review'}}}}}
    Review:
      description: 评价
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/Review'}}
    SalesReport:
      description: 销售统计
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Result'
              - properties: {data: {$ref: '#/components/schemas/SalesReport'}}
    ProductSalesPage:
      description: 商品销量分页列表
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/PageResult'
              - properties: {data: {properties: {list: {type: array, items: {$ref: '#/components/schemas/ProductSales'}}}}}

  schemas:
    Result:
      type: object
      required: [code, msg]
      properties:
        code: {type: integer, description: 业务码，0 表示成功}
        msg: {type: string, description: 提示信息}
        data: {type: object, nullable: true, description: 业务数据，失败时为 null}
    PageResult:
      allOf:
        - $ref: '#/components/schemas/Result'
        - properties:
            data:
              type: object
              required: [list, total, page, pageSize]
              properties:
                list: {type: array, items: {type: object}, description: 当前页的记录}
                total: {type: integer, description: 总条数}
                page: {type: integer, description: 页码}
                pageSize: {type: integer, description: 每页条数}
    Count:
      type: object
      properties:
        count: {type: integer, description: 处理的记录数}
    UserFields:
      type: object
      properties:
        name: {type: string, minLength: 1, description: 用户名称}
        email: {type: string, format: email, description: 邮箱}
        level: {type: string, enum: [normal, vip], description: 会员等级：normal 普通，vip 贵宾}
    UserCreate:
      allOf:
        - $ref: '#/components/schemas/UserFields'
        - type: object
          required: [name, email]
    User:
      allOf:
        - $ref: '#/components/schemas/UserFields'
        - type: object
          properties:
            id: {type: integer, description: 用户 ID}
            enabled: {type: boolean, description: 账号是否启用}
    AddressFields:
      type: object
      properties:
        receiver: {type: string, minLength: 1, description: 收货人}
        phone: {type: string, minLength: 1, description: 联系电话}
        city: {type: string, minLength: 1, description: 城市}
        detail: {type: string, minLength: 1, description: 详细地址}
    AddressCreate:
      allOf:
        - $ref: '#/components/schemas/AddressFields'
        - type: object
          required: [receiver, city, detail]
    Address:
      allOf:
        - $ref: '#/components/schemas/AddressFields'
        - type: object
          properties:
            id: {type: integer, description: 收货地址 ID}
            userId: {type: integer, description: 用户 ID}
            isDefault: {type: boolean, description: 是否为默认地址}
    CategoryCreate:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, description: 分类名称}
    Category:
      allOf:
        - $ref: '#/components/schemas/CategoryCreate'
        - type: object
          properties:
            id: {type: integer, description: 分类 ID}
    ProductStatus:
      type: string
      enum: [on_sale, off_sale]
      description: on_sale 上架，off_sale 下架
    ProductFields:
      type: object
      properties:
        name: {type: string, minLength: 1, description: 商品名称}
        categoryId: {type: integer, description: 分类 ID}
        price: {type: number, minimum: 0.01, maximum: 1000000, description: 售价（元）}
        description: {type: string, description: 商品描述}
    ProductCreate:
      allOf:
        - $ref: '#/components/schemas/ProductFields'
        - type: object
          required: [name, categoryId, price]
    Product:
      allOf:
        - $ref: '#/components/schemas/ProductFields'
        - type: object
          properties:
            id: {type: integer, description: 商品 ID}
            status: {$ref: '#/components/schemas/ProductStatus'}
            stock: {type: integer, description: 可售数量}
            images: {type: array, items: {$ref: '#/components/schemas/Image'}, description: 商品图片}
    ProductSearch:
      type: object
      properties:
        keyword: {type: string, description: 商品名称或描述，模糊匹配}
        categoryIds: {type: array, items: {type: integer}, description: 分类 ID 列表，满足其一即可}
        minPrice: {type: number, minimum: 0, description: 最低价（元）}
        maxPrice: {type: number, minimum: 0, description: 最高价（元）}
        inStock: {type: boolean, description: 为 true 时仅返回有库存的商品}
        sort: {type: string, enum: [price_asc, price_desc], description: 排序：price_asc 价格升序，price_desc 价格降序}
        page: {type: integer, minimum: 1, default: 1, description: 页码，从 1 开始}
        pageSize: {type: integer, minimum: 1, maximum: 100, default: 20, description: 每页条数}
    ProductBatchStatus:
      type: object
      required: [productIds, status]
      properties:
        productIds: {type: array, items: {type: integer}, minItems: 1, uniqueItems: true, description: 商品 ID 列表}
        status: {$ref: '#/components/schemas/ProductStatus'}
    ImageUpload:
      type: object
      required: [file]
      properties:
        file: {type: string, format: binary, description: 图片文件}
        alt: {type: string, description: 图片说明}
    Image:
      type: object
      properties:
        fileName: {type: string, description: 文件名}
        size: {type: integer, description: 文件大小（字节）}
        alt: {type: string, description: 图片说明}
    Stock:
      type: object
      properties:
        productId: {type: integer, description: 商品 ID}
        name: {type: string, description: 商品名称}
        stock: {type: integer, description: 可售数量}
    StockAdjustment:
      type: object
      required: [delta]
      properties:
        delta: {type: integer, minimum: -100000, maximum: 100000, description: 变动数量，正数为入库，负数为出库}
    CartQuantity:
      type: object
      required: [quantity]
      properties:
        quantity: {type: integer, minimum: 1, maximum: 999, description: 数量}
    ItemInput:
      type: object
      required: [productId, quantity]
      properties:
        productId: {type: integer, description: 商品 ID}
        quantity: {type: integer, minimum: 1, maximum: 999, description: 数量}
    Item:
      type: object
      properties:
        productId: {type: integer, description: 商品 ID}
        name: {type: string, description: 商品名称}
        price: {type: number, description: 单价（元）}
        quantity: {type: integer, description: 数量}
    Cart:
      type: object
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Item'}, description: 商品明细}
        amount: {type: number, description: 合计金额（元）}
    OrderStatus:
      type: string
      enum: [pending, paid, shipped, completed, cancelled]
      description: pending 待支付，paid 已支付待发货，shipped 已发货，completed 已完成，cancelled 已取消
    CancelReason:
      type: string
      enum: [no_longer_needed, ordered_by_mistake, out_of_stock, other]
      description: no_longer_needed 不再需要，ordered_by_mistake 下单有误，out_of_stock 缺货，other 其他原因
    PayMethod:
      type: string
      enum: [alipay, wechat, card]
      description: alipay 支付宝，wechat 微信支付，card 银行卡
    OrderCreate:
      type: object
      required: [userId, items]
      properties:
        userId: {type: integer, description: 下单用户 ID}
        items: {type: array, items: {$ref: '#/components/schemas/ItemInput'}, minItems: 1, description: 商品明细}
        addressId: {type: integer, description: 收货地址 ID，不传则使用默认地址}
        couponId: {type: integer, description: 优惠券 ID，须为该用户持有且未使用}
        remark: {type: string, description: 订单备注}
    OrderCancel:
      type: object
      required: [reason]
      properties:
        reason: {$ref: '#/components/schemas/CancelReason'}
        note: {type: string, description: 补充说明}
    Order:
      type: object
      properties:
        id: {type: integer, description: 订单 ID}
        orderNo: {type: string, description: 订单号}
        userId: {type: integer, description: 下单用户 ID}
        status: {$ref: '#/components/schemas/OrderStatus'}
        items: {type: array, items: {$ref: '#/components/schemas/Item'}, description: 商品明细}
        amount: {type: number, description: 应付金额（元），已扣除优惠}
        address: {type: string, description: 下单时的收货地址}
        couponId: {type: integer, description: 使用的优惠券 ID}
        remark: {type: string, description: 订单备注}
        payMethod: {$ref: '#/components/schemas/PayMethod'}
        cancelReason: {$ref: '#/components/schemas/CancelReason'}
        cancelNote: {type: string, description: 取消时的补充说明}
        createdAt: {type: string, format: date-time, description: 下单时间}
    PaymentCreate:
      type: object
      required: [method]
      properties:
        method: {$ref: '#/components/schemas/PayMethod'}
    RefundStatus:
      type: string
      enum: [pending, approved, rejected]
      description: pending 待审核，approved 已退款，rejected 已驳回
    RefundCreate:
      type: object
      required: [reason]
      properties:
        reason: {type: string, minLength: 1, description: 退款原因}
        amount: {type: number, minimum: 0.01, description: 退款金额（元），不传则退还全部可退金额}
    RefundAudit:
      type: object
      required: [approved]
      properties:
        approved: {type: boolean, description: true 为通过，false 为驳回}
        note: {type: string, description: 审核意见}
    Refund:
      type: object
      properties:
        id: {type: integer, description: 退款单 ID}
        orderId: {type: integer, description: 订单 ID}
        amount: {type: number, description: 退款金额（元）}
        reason: {type: string, description: 退款原因}
        status: {$ref: '#/components/schemas/RefundStatus'}
        note: {type: string, description: 审核意见}
    ShipmentCreate:
      type: object
      required: [carrier, trackingNo]
      properties:
        carrier: {type: string, enum: [sf, zto, yto, ems], description: 承运商：sf 顺丰，zto 中通，yto 圆通，ems 邮政}
        trackingNo: {type: string, minLength: 1, description: 运单号}
    Shipment:
      allOf:
        - $ref: '#/components/schemas/ShipmentCreate'
        - type: object
          properties:
            orderId: {type: integer, description: 订单 ID}
            traces: {type: array, items: {$ref: '#/components/schemas/Trace'}, description: 物流轨迹，按时间升序}
    Trace:
      type: object
      properties:
        time: {type: string, format: date-time, description: 发生时间}
        text: {type: string, description: 轨迹描述}
    CouponCreate:
      type: object
      required: [name, discount]
      properties:
        name: {type: string, minLength: 1, description: 优惠券名称}
        discount: {type: number, minimum: 0.01, description: 减免金额（元）}
        minAmount: {type: number, minimum: 0, default: 0, description: 使用门槛（元），0 表示无门槛}
        expiresOn: {type: string, format: date, description: 最后可用日期，不传则长期有效}
    Coupon:
      allOf:
        - $ref: '#/components/schemas/CouponCreate'
        - type: object
          properties:
            id: {type: integer, description: 优惠券 ID}
    CouponIssue:
      type: object
      required: [userIds]
      properties:
        userIds: {type: array, items: {type: integer}, minItems: 1, uniqueItems: true, description: 用户 ID 列表}
    UserCoupon:
      allOf:
        - $ref: '#/components/schemas/CouponCreate'
        - type: object
          properties:
            id: {type: integer, description: 发放记录 ID}
            couponId: {type: integer, description: 优惠券 ID}
            userId: {type: integer, description: 用户 ID}
            used: {type: boolean, description: 是否已使用}
    ReviewCreate:
      type: object
      required: [userId, rating]
      properties:
        userId: {type: integer, description: 评价用户 ID}
        rating: {type: integer, minimum: 1, maximum: 5, description: 评分，5 为最高}
        content: {type: string, description: 评价内容}
    ReviewReply:
      type: object
      required: [content]
      properties:
        content: {type: string, minLength: 1, description: 回复内容}
    Review:
      allOf:
        - $ref: '#/components/schemas/ReviewCreate'
        - type: object
          properties:
            id: {type: integer, description: 评价 ID}
            productId: {type: integer, description: 商品 ID}
            reply: {type: string, description: 商家回复}
    SalesReport:
      type: object
      properties:
        orderCount: {type: integer, description: 成交订单数}
        amount: {type: number, description: 销售额（元）}
        averageAmount: {type: number, description: 客单价（元）}
    ProductSales:
      type: object
      properties:
        productId: {type: integer, description: 商品 ID}
        name: {type: string, description: 商品名称}
        quantity: {type: integer, description: 成交件数}
