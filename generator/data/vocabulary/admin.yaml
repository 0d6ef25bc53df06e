# Back-office systems. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
menu: {same: [菜单, menu tree, 菜单项], cues: [sidebar, navigation, 侧边栏, 导航, 左边栏, 入口, side nav, left nav, nav item, 左侧栏, 页面入口]}
button: {same: [btn, 按钮, 操作按钮], cues: [clickable, 点不了]}
route: {same: [router, 路由, route table, 路由表], cues: [页面路径, url path, 动态路由]}
dictionary: {same: [dict, 字典, 数据字典, lookup table, code table, picklist], cues: [dropdown values, enum, 枚举, 下拉选项, 码表, pick list values, allowed values]}
dictionary entry: {same: [dict data, dict item, 字典数据, 字典项, 字典值, dictdata, dict value, lookup value, 字典明细], cues: [枚举值, 下拉选项, dropdown option, new choice]}
dictionary type: {same: [dict type, 字典类型]}
department: {same: [dept, division, 部门, business unit, org unit, 部门树], cues: [org chart, 组织架构, 科室, 事业部, 哪个部, which team, reorg, 调部门, 转部门]}
job position: {same: [post, job title, 岗位, 职位, 职务, designation, 工种], cues: [什么岗, 头衔, what do they do, 调岗, 转岗]}
audit log: {same: [audit, audit trail, operation log, operlog, 操作日志, 审计, 操作记录, auditlog, oplog, activity log, 行为日志], cues: [who did, who changed, 谁改的, 谁删的, 谁动了, 谁干的, who deleted, who touched, who messed with, paper trail, 留痕, 谁操作]}
login log: {same: [login history, sign-in log, 登录日志, 登录记录, loginlog, logininfor, login attempt, 登陆日志], cues: [who logged in, 谁登录, 登录过, 异地登录, last login, failed logins, 上次登录, 登录失败]}
access log: {same: [request log, 访问日志, 请求日志, accesslog, api log, 接口日志], cues: [who called, 调用记录, who hit, 谁调了]}
scheduled job: {same: [cron, cron job, cronjob, scheduled task, 定时任务, 计划任务, 调度任务, crontab, timer, 定时器, 定时作业], cues: [every night, periodically, 定时, 每天跑, 定期, 到点, nightly, every hour, on a schedule, 每晚跑, 凌晨跑]}
scheduler: {same: [调度, 调度器]}
code generation: {same: [codegen, generator, scaffold, 代码生成, 生成代码], cues: [crud, 增删改查, 脚手架]}
announcement: {same: [notice, bulletin, 公告, 通告, 通知公告, 公示], cues: [tell everyone, 告诉大家, 通知大家, 全员, company wide, let everyone know, 发个通知]}
system parameter: {same: [system config, 系统参数, 系统配置, 参数配置]}
data scope: {same: [data permission, 数据权限, 数据范围], cues: [only their own, 只能看自己, 本部门]}
cache: {same: [缓存], cues: [stale, still old, 还是旧的, 没刷新, old data, cached copy, 旧数据]}
data source: {same: [datasource, 数据源, db connection, 数据连接], cues: [连库, 数据库连接, connect a database, 接个库]}
form: {same: [表单, webform], cues: [fill in, 填表, 填写, fill out, intake, 填报]}
serial number: {same: [serial, sn, 流水号, 序列号], cues: [number on the back, 机身号]}
sensitive word: {same: [banned word, profanity, 敏感词, 违禁词, 屏蔽词, bad word, blocked word, 禁用词], cues: [脏话, swear, censor, 不让说]}
administrative area: {same: [district, 行政区划, 地区, 省市区, county, 行政区, 区划], cues: [区县, 省份, 乡镇, 街道, which county]}
site: {same: [website, 站点, 网站], cues: [官网, our web presence]}
homepage: {same: [home page, 首页, 主页], cues: [front page, main page]}
banner: {same: [carousel, slide, 轮播图, 横幅, 广告位, slider, hero image, 焦点图], cues: [首页大图, top of the homepage, 滚动图]}
navigation: {same: [nav, 导航, 导航栏], cues: [top bar, 顶部栏]}
maintenance: {same: [维护, 保养, 检修, upkeep, 维保], cues: [downtime, 停机, tune up, 该保养]}
feature flag: {same: [feature toggle, 功能开关, 特性开关, featureflag, kill switch, feature gate], cues: [灰度, 放量, dark launch, percent of users, 部分用户]}
in-app message: {same: [site message, 站内信, 站内消息], cues: [小铃铛, bell icon]}
feedback: {same: [反馈, 意见, suggestion box, 意见反馈], cues: [吐槽, 提建议, what users say, 用户声音]}
tenant plan: {same: [tenant package, 租户套餐]}
print: {same: [打印], cues: [打出来, 打一份, hard copy, printout, 纸质]}
printer: {same: [打印机], cues: [out of toner, paper jam, 卡纸]}
watermark: {same: [水印], cues: [stamp confidential, 防盗图]}
back office: {same: [console, admin panel, 后台, 控制台, 管理端], cues: [admin side, 管理页面]}
error code: {same: [错误码, 状态码], cues: [what does this code mean, 报错码]}
custom field: {same: [自定义字段, 扩展字段, customfield, custom attribute, custom property, 自定义属性], cues: [extra field, 加一栏, track one more thing, 多加一项]}
job log: {same: [job execution, 调度日志, 任务日志, 执行日志], cues: [did it run, 跑了没, 昨晚跑]}
error log: {same: [exception log, 错误日志, 异常日志], cues: [what blew up, 报了啥错]}
import template: {same: [导入模板], cues: [blank spreadsheet, 按什么格式填]}
export job: {same: [export task, 导出任务, 导出记录], cues: [export ready, 导完没]}
import job: {same: [import task, 导入任务, 导入记录], cues: [rows failed, 导进去没]}
numbering rule: {same: [number sequence, 编号规则, 编码规则], cues: [prefix, 单号前缀]}
mail server: {same: [smtp, mail account, 邮箱账号, 邮件服务器], cues: [send mail from, 发信配置]}
app version: {same: [client version, 应用版本, 客户端版本], cues: [force update, 强制更新]}
popup: {same: [modal, 弹窗, 弹框], cues: [pops up, 弹出来]}
friendly link: {same: [blogroll, 友情链接, 友链], cues: [footer links, 底部链接]}
brand settings: {same: [white label, 品牌设置], cues: [our logo, our colors, 换皮]}
system info: {same: [server info, 系统信息, 服务器信息], cues: [what version is running, 运行状况]}
password policy: {same: [密码策略, 密码规则], cues: [password length, complexity, 密码强度]}
work calendar: {same: [working day, business day, 工作日], cues: [补班, 上不上班]}
delegation: {same: [委托, 代理人], cues: [on my behalf, cover for me, 替我批]}
office supplies: {same: [stationery, 办公用品, 耗材], cues: [领用, 领纸, pens and paper]}
official document: {same: [公文, 发文, 收文], cues: [红头文件]}
branch office: {same: [subsidiary, 分公司, 子公司, 网点], cues: [分部, other offices]}
