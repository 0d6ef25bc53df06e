# What the server holds at every start. Times are quoted because YAML would otherwise turn them into objects.
user:
  - {id: 123, name: 测试用户甲, email: user123@example.com, level: vip, enabled: true}
  - {id: 124, name: 测试用户乙, email: user124@example.com, level: normal, enabled: true}
  - {id: 125, name: 测试用户丙, email: user125@example.com, level: normal, enabled: false}
address:
  - {id: 1, userId: 123, receiver: 测试用户甲, city: 杭州, detail: 示例路 1 号, isDefault: true}
  - {id: 2, userId: 123, receiver: 测试用户甲, city: 上海, detail: 示例路 2 号, isDefault: false}
  - {id: 3, userId: 124, receiver: 测试用户乙, city: 成都, detail: 示例路 3 号, isDefault: true}
category:
  - {id: 1, name: 数码}
  - {id: 2, name: 家居}
  - {id: 3, name: 箱包}
  - {id: 4, name: 图书}
product:
  - {id: 1, name: 无线耳机, description: 蓝牙连接，主动降噪, categoryId: 1, price: 199, stock: 50,
     status: on_sale, images: []}
  - {id: 2, name: 机械键盘, description: 87 键，茶轴, categoryId: 1, price: 349, stock: 8,
     status: on_sale, images: []}
  - {id: 3, name: 保温杯, description: 不锈钢，500 毫升, categoryId: 2, price: 59, stock: 120,
     status: on_sale, images: []}
  - {id: 4, name: 台灯, description: 三档调光, categoryId: 2, price: 129, stock: 0,
     status: on_sale, images: []}
  - {id: 5, name: 双肩包, description: 防泼水，可放 15 英寸电脑, categoryId: 3, price: 159, stock: 30,
     status: off_sale, images: []}
cartItem:
  - {id: 1, userId: 123, productId: 3, quantity: 2}
order:
  - {id: 85, orderNo: SO000085, userId: 124, status: completed, amount: 349, payMethod: alipay,
     items: [{productId: 2, name: 机械键盘, price: 349, quantity: 1}],
     address: 测试用户乙 成都 示例路 3 号, createdAt: '2025-06-01T10:00:00+08:00'}
  - {id: 86, orderNo: SO000086, userId: 123, status: cancelled, amount: 129, cancelReason: out_of_stock,
     items: [{productId: 4, name: 台灯, price: 129, quantity: 1}],
     address: 测试用户甲 杭州 示例路 1 号, createdAt: '2025-06-02T10:00:00+08:00'}
  - {id: 87, orderNo: SO000087, userId: 123, status: completed, amount: 118, payMethod: alipay,
     items: [{productId: 3, name: 保温杯, price: 59, quantity: 2}],
     address: 测试用户甲 杭州 示例路 1 号, createdAt: '2025-06-03T10:00:00+08:00'}
  - {id: 88, orderNo: SO000088, userId: 123, status: paid, amount: 199, payMethod: alipay,
     items: [{productId: 1, name: 无线耳机, price: 199, quantity: 1}],
     address: 测试用户甲 杭州 示例路 1 号, createdAt: '2025-06-10T10:00:00+08:00'}
  - {id: 89, orderNo: SO000089, userId: 123, status: shipped, amount: 349, payMethod: alipay,
     items: [{productId: 2, name: 机械键盘, price: 349, quantity: 1}],
     address: 测试用户甲 杭州 示例路 1 号, createdAt: '2025-06-11T10:00:00+08:00'}
  - {id: 90, orderNo: SO000090, userId: 123, status: pending, amount: 59,
     items: [{productId: 3, name: 保温杯, price: 59, quantity: 1}],
     address: 测试用户甲 杭州 示例路 1 号, createdAt: '2025-06-12T10:00:00+08:00'}
  - {id: 91, orderNo: SO000091, userId: 124, status: paid, amount: 177, payMethod: alipay,
     items: [{productId: 3, name: 保温杯, price: 59, quantity: 3}],
     address: 测试用户乙 成都 示例路 3 号, createdAt: '2025-06-13T10:00:00+08:00'}
refund:
  - {id: 1, orderId: 87, amount: 59, reason: 杯盖漏水, status: pending}
shipment:
  - {id: 1, orderId: 85, carrier: ems, trackingNo: TEST0085, traces: [{time: '2025-06-04T09:00:00+08:00', text: 已签收}]}
  - {id: 2, orderId: 87, carrier: zto, trackingNo: TEST0087, traces: [{time: '2025-06-05T09:00:00+08:00', text: 已签收}]}
  - {id: 3, orderId: 89, carrier: sf, trackingNo: TEST0089,
     traces: [{time: '2025-06-11T18:00:00+08:00', text: 已发货}, {time: '2025-06-12T07:30:00+08:00', text: 到达杭州转运中心}]}
coupon:
  - {id: 1, name: 满 100 减 10, discount: 10, minAmount: 100}
  - {id: 2, name: 新人券, discount: 5, minAmount: 0}
userCoupon:
  - {id: 1, couponId: 1, userId: 123, name: 满 100 减 10, discount: 10, minAmount: 100, used: false}
review:
  - {id: 1, productId: 3, userId: 123, rating: 2, content: 保温不错，但杯盖漏水}
  - {id: 2, productId: 2, userId: 124, rating: 5, content: 手感很好}
