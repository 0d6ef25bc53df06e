# Devices, vehicles and the home. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
device: {same: [equipment, 设备, 终端], cues: [gadget, 这台, 手机上, 音箱]}
sensor: {same: [传感器], cues: [探头]}
telemetry: {same: [sensor reading, measurement, 遥测, 读数, 上报数据], cues: [测到]}
firmware: {same: [ota, 固件], cues: [刷机]}
device shadow: {same: [digital twin, 设备影子, 数字孪生]}
thing model: {same: [物模型]}
offline: {same: [离线, 掉线], cues: [not responding, 连不上, 没反应]}
battery: {same: [电池, 电量], cues: [没电, 还有多少电]}
signal: {same: [信号]}
light: {same: [lamp, bulb, 灯光, 灯], cues: [开灯, 关灯]}
brightness: {same: [亮度], cues: [dim, brighter, 亮一点, 暗一点, 太亮]}
power switch: {same: [outlet, plug, 开关, 插座], cues: [断电, 通电]}
thermostat: {same: [air conditioner, hvac, climate, 空调, 温控器], cues: [too hot, too cold, 太热, 太冷, 暖气]}
door lock: {same: [门锁, 门禁], cues: [开门, 锁门]}
camera: {same: [摄像头, 相机], cues: [监控画面]}
curtain: {same: [blind, 窗帘], cues: [拉上]}
scene: {same: [routine, 场景], cues: [回家模式, 联动]}
home: {same: [household, 家庭, 住宅], cues: [家里]}
vacuum: {same: [扫地机, 吸尘器], cues: [扫地, 打扫]}
speaker: {same: [音箱, 扬声器, 演讲者]}
energy: {same: [electricity, 能耗, 用电, 电力], cues: [电费, 几度电]}
utility meter: {same: [电表, 水表, 燃气表], cues: [抄表]}
solar: {same: [photovoltaic, 光伏, 太阳能], cues: [发电]}
vehicle: {same: [car, 车辆, 汽车], cues: [我的车, 这辆, 车子]}
license plate: {same: [plate number, 车牌, 牌照]}
vin: {same: [车架号]}
odometer: {same: [mileage, 里程], cues: [开了多少, 跑了多少]}
fuel: {same: [gas, 燃油, 油量, 油耗], cues: [加油, 没油]}
charging: {same: [charger, 充电, 充电桩], cues: [充满, 充上]}
parking: {same: [停车, 车位, 停车场], cues: [停哪]}
tire: {same: [tyre, 轮胎, 胎压]}
trunk: {same: [后备箱], cues: [尾门]}
geofence: {same: [电子围栏, 地理围栏], cues: [出了范围]}
trajectory: {same: [轨迹], cues: [去过哪]}
remote control: {same: [遥控, 远程控制]}
