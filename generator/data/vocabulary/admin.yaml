# Back-office systems. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
menu: {same: [菜单], cues: [sidebar, navigation, 侧边栏, 导航, 左边栏, 入口]}
button: {same: [btn, 按钮]}
route: {same: [router, routing, 路由], cues: [页面路径]}
dictionary: {same: [dict, 字典, 数据字典], cues: [dropdown values, enum, 枚举, 下拉选项, 码表]}
dictionary entry: {same: [dict data, dict item, 字典数据, 字典项, 字典值], cues: [枚举值, 下拉选项]}
dictionary type: {same: [dict type, 字典类型]}
department: {same: [dept, division, 部门], cues: [org chart, 组织架构, 科室, 事业部, 哪个部]}
job position: {same: [post, job title, 岗位, 职位, 职务], cues: [什么岗, 头衔]}
audit log: {same: [audit, audit trail, operation log, operlog, 操作日志, 审计, 操作记录], cues: [who did, who changed, 谁改的, 谁删的, 谁动了, 谁干的]}
login log: {same: [login history, sign-in log, 登录日志, 登录记录], cues: [who logged in, 谁登录, 登录过, 异地登录]}
access log: {same: [request log, 访问日志, 请求日志], cues: [who called, 调用记录]}
scheduled job: {same: [cron, cron job, cronjob, scheduled task, 定时任务, 计划任务, 调度任务], cues: [every night, periodically, 定时, 每天跑, 定期, 到点]}
scheduler: {same: [调度, 调度器]}
code generation: {same: [codegen, generator, scaffold, 代码生成, 生成代码], cues: [crud, 增删改查, 脚手架]}
announcement: {same: [notice, bulletin, 公告, 通告, 通知公告], cues: [tell everyone, 告诉大家, 通知大家, 全员]}
system parameter: {same: [system config, 系统参数, 系统配置, 参数配置]}
data scope: {same: [data permission, 数据权限, 数据范围], cues: [only their own, 只能看自己, 本部门]}
cache: {same: [缓存], cues: [stale, still old, 还是旧的, 没刷新]}
data source: {same: [datasource, 数据源], cues: [连库, 数据库连接]}
form: {same: [表单], cues: [fill in, 填表, 填写]}
serial number: {same: [serial, sn, 流水号, 序列号]}
sensitive word: {same: [banned word, profanity, 敏感词, 违禁词, 屏蔽词], cues: [脏话]}
administrative area: {same: [district, 行政区划, 地区, 省市区], cues: [区县, 省份]}
site: {same: [website, 站点, 网站], cues: [官网]}
homepage: {same: [home page, 首页, 主页]}
banner: {same: [carousel, slide, 轮播图, 横幅, 广告位], cues: [首页大图]}
navigation: {same: [nav, 导航, 导航栏]}
maintenance: {same: [维护, 保养, 检修], cues: [downtime, 停机]}
feature flag: {same: [feature toggle, 功能开关, 特性开关], cues: [灰度, 放量]}
in-app message: {same: [site message, 站内信, 站内消息], cues: [小铃铛]}
feedback: {same: [反馈, 意见], cues: [吐槽, 提建议]}
tenant plan: {same: [tenant package, 租户套餐]}
print: {same: [printing, 打印], cues: [打出来, 打一份]}
printer: {same: [打印机]}
watermark: {same: [水印]}
back office: {same: [console, admin panel, 后台, 控制台, 管理端]}
error code: {same: [错误码, 状态码]}
custom field: {same: [自定义字段, 扩展字段], cues: [extra field, 加一栏]}
