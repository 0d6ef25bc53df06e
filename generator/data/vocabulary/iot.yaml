# Devices, vehicles and the home. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
device: {same: [equipment, 设备, 终端, 硬件], cues: [gadget, 这台, 手机上, 音箱, hardware, unit offline, 那台设备]}
sensor: {same: [传感器, detector, 探测器], cues: [探头, motion, 感应]}
telemetry: {same: [sensor reading, measurement, 遥测, 读数, 上报数据, datapoint, 测点], cues: [测到, readings, 采集值]}
firmware: {same: [ota, 固件, 固件包], cues: [刷机, flash it, over the air, 远程升级]}
device shadow: {same: [digital twin, 设备影子, 数字孪生], cues: [desired state, 期望值]}
thing model: {same: [物模型]}
offline: {same: [离线, 掉线], cues: [not responding, 连不上, 没反应, went dark, unreachable, dropped off, 失联]}
battery: {same: [电池, 电量, state of charge], cues: [没电, 还有多少电, juice, running low, 续航]}
signal: {same: [信号, rssi], cues: [bars, reception, 信号差]}
light: {same: [lamp, bulb, 灯光, 灯, 灯具], cues: [开灯, 关灯, too dark, lights off, 太暗]}
brightness: {same: [亮度], cues: [dim, brighter, 亮一点, 暗一点, 太亮]}
power switch: {same: [outlet, plug, 开关, 插座, smart plug, relay, 继电器], cues: [断电, 通电, cut power, 拉闸]}
thermostat: {same: [air conditioner, hvac, climate, 空调, 温控器, heating, 暖通], cues: [too hot, too cold, 太热, 太冷, 暖气, freezing, warm up, cool down, ac, 制冷, 制热]}
door lock: {same: [门锁, 门禁, smart lock, 智能锁], cues: [开门, 锁门, front door, let them in, 门锁了没]}
camera: {same: [摄像头, 相机, cctv, webcam, ipc], cues: [监控画面, footage, 看监控]}
curtain: {same: [窗帘, shades, blinds], cues: [拉上, 遮光, let the sun in]}
scene: {same: [routine, 场景, 情景模式], cues: [回家模式, 联动, movie mode, good night, 离家模式]}
home: {same: [household, 家庭, 住宅], cues: [家里, my place, my house]}
vacuum: {same: [扫地机, 吸尘器, robot vacuum], cues: [扫地, 打扫, mop, clean the floor, 拖地]}
speaker: {same: [音箱, 扬声器, 演讲者], cues: [smart speaker, 喇叭]}
energy: {same: [electricity, 能耗, 用电, 电力, power consumption, 耗电], cues: [电费, 几度电, kwh, power bill, 费电]}
utility meter: {same: [电表, 水表, 燃气表], cues: [抄表, meter reading]}
solar: {same: [photovoltaic, 光伏, 太阳能], cues: [发电, panels, inverter]}
vehicle: {same: [car, 车辆, 汽车, truck, van, 机动车], cues: [我的车, 这辆, 车子, my ride, 那辆]}
license plate: {same: [plate number, 车牌, 牌照], cues: [car registration, 车号]}
vin: {same: [车架号], cues: [chassis number]}
odometer: {same: [mileage, 里程], cues: [开了多少, 跑了多少, miles on, 公里数]}
fuel: {same: [gas, 燃油, 油量, 油耗, petrol, diesel], cues: [加油, 没油, tank, fill up, 还有多少油]}
battery charging: {same: [charger, 充电, 充电桩, charging station, 充电站, ev charging, charge port, start charging, stop charging], cues: [充满, 充上, plugged in, 快充, charge the car, charge my car]}
parking: {same: [停车, 车位, 停车场, parking spot], cues: [停哪, where did i park, 停车费]}
tire: {same: [tyre, 轮胎, 胎压], cues: [flat tire, psi, 漏气]}
trunk: {same: [后备箱, frunk], cues: [尾门, tailgate, 开后备]}
geofence: {same: [电子围栏, 地理围栏, geo fence], cues: [出了范围, leaves the area, 越界]}
trajectory: {same: [轨迹, gps track, 行驶轨迹], cues: [去过哪, where has it been, 走过的路]}
remote control: {same: [遥控, 远程控制], cues: [from my phone, 远程开]}
device group: {same: [设备分组], cues: [all the devices in, 这批设备]}
device command: {same: [downlink, 指令下发, 设备指令], cues: [tell the device, 远程下发]}
device provisioning: {same: [配网, 设备激活], cues: [pair a new, 添加新设备]}
calibration: {same: [校准], cues: [reading is off, 不准]}
doorbell: {same: [门铃], cues: [at the door, 谁在门口]}
smoke detector: {same: [smoke alarm, 烟感], cues: [fire alarm, 着火]}
security system: {same: [安防, 布防], cues: [disarm, 撤防]}
irrigation: {same: [sprinkler, 灌溉], cues: [water the lawn, 浇水]}
air purifier: {same: [净化器, 新风], cues: [滤芯, stuffy]}
appliance: {same: [家电], cues: [washer, dishwasher, 洗衣机, 冰箱]}
fan speed: {same: [风速档, 风扇], cues: [风小点]}
garage: {same: [车库], cues: [卷帘门, garage door]}
car window: {same: [sunroof, 车窗, 天窗], cues: [roll down, 关窗]}
horn: {same: [鸣笛], cues: [honk, find my car, 闪灯, 寻车]}
fault code: {same: [dtc, 故障码], cues: [check engine, 故障灯]}
driving behavior: {same: [驾驶行为], cues: [speeding, harsh braking, 超速, 急刹]}
traffic violation: {same: [违章], cues: [speeding ticket, 罚单]}
pan tilt: {same: [ptz, 云台], cues: [turn the camera, 转镜头]}
elevator car: {same: [电梯, elevator maintenance], cues: [困人, the elevator]}
patrol inspection: {same: [巡检, 点检], cues: [walk round, 巡查]}
spare part: {same: [备件, 配件], cues: [换零件, replacement part]}
