# General words and qualifiers of API documents. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
status: {same: [state, 状态], cues: [how is it going, is it done, stuck, 怎么样了, 咋样了, 到哪了, 好了没, 成功了没, 完了没, 啥情况, where are we, any update, did it go through, where does it stand, what's up with, 进展如何, 有结果没]}
detail: {same: [info, information, 详情, 详细, 信息, 明细, particulars], cues: [tell me about, more about, 具体, 啥情况, lowdown, the scoop, specifics, full picture, 细节]}
history: {same: [historical, 历史, 历史记录], cues: [past, previously, used to, over time, 以前, 之前, 过去, 过往, 曾经, track record, back then, 历次, 往期]}
latest: {same: [newest, most recent, 最新], cues: [last one, just out, 最后一次, 最近一次, 刚出, 新出, freshest, most up to date, 最后一个, 上一次]}
recent: {same: [最近, 近期], cues: [these days, just now, 这几天, 这两天, 刚才, 刚刚, 这阵子, the other day, past few days, 前两天, 近几天]}
default: {same: [默认, 缺省], cues: [out of the box, by itself, 首选, 自带, fallback, go-to, primary, 常用的]}
current user: {same: [me, my, mine, myself, self, authenticated user, 我的, 当前用户, 本人, 登录用户, 我自己, whoami, userinfo, 当前账号], cues: [who am i, i have, am i, 我是谁, 我有, 我名下, 自己的, 我都, do i have, i own, logged in as, 我手上]}
current: {same: [currently, 当前, 目前], cues: [right now, at the moment, 现在, 此刻, 眼下, 正在]}
public: {same: [公开, 公共, 公有], cues: [anyone can, everyone can, 所有人, 谁都能, 对外, open to all, world readable, 都能看]}
private: {same: [私有, 私密, 私人], cues: [only me, hidden, 只有我, 不公开, 别人看不, just for me, keep it secret, 仅自己]}
popular: {same: [hot, most viewed, 热门, 流行, 人气, 最热, most popular], cues: [everyone is, best known, 最火, 很火, 比较火, 受欢迎, 大家都在, 爆款, all the rage, crowd favorite, biggest hits, 最多人]}
trending: {same: [热搜, 热榜, 热点, 飙升], cues: [buzz, going viral, 正火, 火起来, 刷屏, blowing up, what's hot, talking about, 最近火]}
top rated: {same: [highest rated, best rated, 高分, 评分最高], cues: [best, greatest, acclaimed, 口碑, 最好看, 好评, 经典]}
upcoming: {same: [coming soon, forthcoming, 即将, 待上映], cues: [next week, soon, about to, 快要, 接下来, 马上要, 将要, coming up, around the corner, on deck, 快到了]}
similar: {same: [alike, 相似, 类似, 相近, lookalike], cues: [like this, same kind, same vibe, 差不多, 同类, 像这, 同款, more like, along the lines, reminds me of, 像这样]}
related: {same: [relevant, associated, 相关, 有关], cues: [go with, 沾边, 牵涉]}
recommendation: {same: [suggestion, 推荐, 建议], cues: [might like, what should i, 猜你喜欢, 安利, 有啥好, 适合我, any ideas, what's good, pick for me, 推点]}
statistics: {same: [stats, analytics, insight, 统计, 分析, 数据统计], cues: [how many, numbers, breakdown, 多少, 占比, 数据怎么样, figures, how are we doing, 数据咋样]}
summary: {same: [overview, digest, 概览, 概况, 汇总, 摘要, 总览, rollup, 总结], cues: [at a glance, big picture, overall, 整体, 大致, 总体, 大概情况, tldr, recap, in a nutshell, 简单说]}
settings: {same: [preference, 设置, 设定, 偏好, prefs, 首选项], cues: [options, 开关, 选项, knobs, toggles, 在哪调]}
configuration: {same: [config, conf, cfg, 配置], cues: [set up, 怎么配, 配的]}
parameter: {same: [param, argument, arg, 参数], cues: [入参, 传参]}
template: {same: [tpl, tmpl, boilerplate, 模板, 模版], cues: [preset, starting point, 套用, 样板, 现成的, reusable, cookie cutter, 套模板]}
version: {same: [ver, revision, rev, 版本, 修订, 版本号], cues: [older one, 哪一版, 上一版, 旧版, 新版, 第几版, which build, older copy, 老版本]}
tree: {same: [hierarchy, 树形, 树状, 层级, 树结构], cues: [nested, parent and child, 上下级, 一层层, 架构]}
quota: {same: [allowance, 配额, 额度, 限额, 用量限制], cues: [how much is left, run out, 还剩多少, 还能用, 用完, 超额, headroom, hit the cap, maxed out, 到上限]}
limit: {same: [cap, maximum, max, 限制, 上限, 最大, ceiling], cues: [at most, no more than, 最多, 不能超过, 封顶, cut off at, 不得超过]}
minimum: {same: [min, 最小, 最低, 下限], cues: [at least, 至少, 起码]}
usage: {same: [consumption, utilization, 用量, 使用量, 使用情况, 使用率], cues: [how much used, 用了多少, 占了多少, 消耗, burned through, eating up, hogging, 用掉]}
type: {same: [kind, 类型, 种类], cues: [what sort, 哪种, 哪类, 几种]}
category: {same: [classification, 分类, 类别, 类目, 品类, cate, taxonomy, 类目树], cues: [归类, 哪一类, 大类, falls under, 分到哪类]}
tag: {same: [label, 标签, 标记], cues: [mark as, 打标, 标上, 贴个, slap a, 贴标]}
name: {same: [名称, 名字, 姓名], cues: [叫什么, 叫啥, is called, it called]}
title: {same: [headline, subject, 标题, 题目], cues: [抬头, 片名, heading]}
description: {same: [desc, 描述, 简介, 说明, 介绍], cues: [blurb, 讲什么, 干嘛的, what is it for, 干啥用]}
identifier: {same: [id, uid, uuid, 编号, 标识], cues: [号码]}
code: {same: [编码, 代码, 代号]}
attribute: {same: [attr, property, prop, 属性, 特性]}
field: {same: [字段, 栏位], cues: [输入项, 填写项]}
metadata: {same: [meta, 元数据, 元信息], cues: [extra info, 附加信息]}
value: {same: [val, 数值, 取值]}
option: {same: [choice, dropdown, 选项, 下拉, 可选项], cues: [pick from, 能选, 备选]}
item: {same: [entry, element, 条目, 项目, 子项]}
record: {same: [记录], cues: [一条, 台账]}
content: {same: [body, 内容, 正文], cues: [what it says, 写了什么, 写的啥]}
result: {same: [outcome, output, 结果, 输出], cues: [how did it go, 跑出来, 出来没, turn out, came back, 结果咋样]}
progress: {same: [进度, 进展], cues: [how far, how much longer, 到哪一步, 还要多久, 百分之, how far along, percent done, almost done, 做到哪]}
total: {same: [sum, 合计, 总计, 总额], cues: [altogether, 一共, 总共]}
quantity: {same: [qty, count, 数量, 个数, 件数], cues: [how many, 几件, 几个]}
amount: {same: [金额, 数额], cues: [how much, 多少钱]}
average: {same: [avg, 平均, 均值], cues: [typically, 人均]}
ranking: {same: [leaderboard, top, 排行, 排名, 榜单, top list, 排行榜], cues: [who is first, the most, 前十, 第几, 最多的, 第一名, top ten, top five, 垫底, 前几]}
trend: {same: [趋势, 走势, time series, timeseries], cues: [over time, going up, 涨跌, 变化, 曲线, up or down, week over week, 环比, 同比]}
report: {same: [报表, 报告], cues: [日报, 周报, 月报, 年报, write up the numbers, 出个数]}
dashboard: {same: [仪表盘, 看板, 大盘, 面板, 工作台, 驾驶舱], cues: [大屏, 首页数据, single view, 总览页]}
chart: {same: [graph, plot, 图表, visualization, 可视化], cues: [柱状图, 饼图, 折线图, 画个图, histogram, pie, 图形]}
date: {same: [日期], cues: [which day, 哪天, 几号]}
time: {same: [timestamp, 时间], cues: [when, 几点, 什么时候, 啥时候]}
duration: {same: [时长, 耗时], cues: [how long, 多久, 多长时间]}
period: {same: [time range, date range, 周期, 时间段, 期间], cues: [between, 这段时间]}
today: {same: [今天, 今日, 当天], cues: [tonight, 今晚, 今早]}
daily: {same: [per day, 每日, 每天, 按天], cues: [day by day, 天天]}
weekly: {same: [每周, 本周, 按周], cues: [这周, 上周, 星期, 礼拜, this week, last week]}
monthly: {same: [每月, 月度, 本月, 按月], cues: [这个月, 上个月, 每个月, this month, last month]}
yearly: {same: [annual, 年度, 每年, 全年], cues: [今年, 去年, this year, ytd]}
timezone: {same: [time zone, tz, 时区], cues: [local time, 时差, 当地时间, utc, what time is it in, 北京时间]}
language: {same: [lang, locale, 语言, 语种], cues: [in english, 中文, 英文, in spanish, in french, in japanese, 日语]}
translation: {same: [i18n, 翻译, 译文, 国际化, 多语言, l10n], cues: [other languages, 译名, 外文, 译成]}
expiration: {same: [expiry, ttl, 过期, 到期, 有效期, expiration date, 失效时间], cues: [valid until, run out, 失效, 还能用多久, good until, lapse, 啥时候到期]}
active: {same: [活跃, 有效, 生效中], cues: [in use, 在用, 还在]}
inactive: {same: [dormant, idle, 闲置, 不活跃, 空闲], cues: [unused, 没人用, 很久没, gone quiet, untouched, abandoned, 僵尸]}
pending: {same: [outstanding, 待处理, 待定, 未处理, awaiting, 待审核], cues: [waiting, not yet, 还没, 等着, 没处理, 积压, in limbo, still open, sitting there, 悬着]}
failed: {same: [failure, 失败], cues: [broke, did not work, 挂了, 没成功, 没过, bombed, errored, went red, blew up, 跪了]}
successful: {same: [success, succeed, 成功], cues: [went through, 成了]}
available: {same: [可用, 可选], cues: [can i use, free, 能用, 有空, 还有没有, up for grabs, any left, 能不能约]}
draft: {same: [草稿, 草稿箱], cues: [unfinished, not sent, 没写完, 暂存, 先存着, wip, half written, 写一半]}
deleted: {same: [trashed, 已删除], cues: [删掉的, 删过的, 被删, got removed]}
trash: {same: [recycle bin, 回收站, 垃圾箱, 废纸篓, recyclebin, deleted items], cues: [deleted by mistake, 误删, 删掉的, 删了的]}
custom: {same: [user defined, 自定义, 定制], cues: [my own, 自己定, 自己建]}
global: {same: [全局, 全站], cues: [everywhere, 整个系统]}
internal: {same: [内部], cues: [in house, 自己人]}
external: {same: [third party, outside, 外部, 第三方], cues: [外面的, 站外, outside the company]}
official: {same: [官方, 正式]}
anonymous: {same: [匿名], cues: [without a name, 不留名]}
random: {same: [随机], cues: [surprise me, 随便, 任意]}
featured: {same: [精选, 主推], cues: [editor's pick, 编辑推荐]}
parent: {same: [父级, 上级, 父节点], cues: [belongs to, 上一层, 属于哪]}
child: {same: [children, descendant, 子级, 下级, 子节点], cues: [underneath, 下面的, 底下]}
root: {same: [根节点, 顶级, 根目录], cues: [最上层, top level]}
owner: {same: [ownership, 所有者, 拥有者, 归属人], cues: [whose, belongs to, 谁的, 归谁, who owns, who runs, 谁名下]}
creator: {same: [author, 创建人, 创建者, 作者, created by], cues: [who made, who wrote, 谁建的, 谁写的, who set up, who started, 谁弄的]}
source: {same: [origin, 来源, 源头], cues: [come from, 哪来的, 出处]}
target: {same: [destination, dest, 目标, 目的地], cues: [去哪]}
priority: {same: [优先级], cues: [urgent, important, 紧急, 加急, 要紧, 优先, asap, p0, p1, can wait, 不急, 很急]}
level: {same: [tier, grade, 等级, 级别], cues: [几级, 档次, which tier]}
position: {same: [sort order, sequence, 顺序, 位置, 序号], cues: [排第几, 先后, what order]}
size: {same: [大小, 尺寸], cues: [how big, 多大]}
capacity: {same: [容量], cues: [room for, 装得下, 能容纳, how many fit, 能坐几]}
color: {same: [colour, 颜色], cues: [红色, 蓝色, 配色, shade, hex]}
icon: {same: [图标], cues: [小图, little picture]}
logo: {same: [徽标, 标志], cues: [商标图, brand mark]}
link: {same: [url, uri, 链接, 网址], cues: [地址发我, web address]}
short link: {same: [short url, 短链, 短网址], cues: [shorten, 链接太长]}
qr code: {same: [qrcode, qr, 二维码, 小程序码], cues: [scan, 扫码, 扫一扫, scannable, 扫的码]}
barcode: {same: [条码, 条形码], cues: [扫码枪, upc, ean]}
note: {same: [remark, memo, 备注, 笔记, 便签, 注释], cues: [jot down, 记一笔, 备忘, 注明, write down, for the record, 记下来]}
reason: {same: [cause, 原因, 理由], cues: [why, 为什么, 为啥, how come, what caused, 咋回事]}
rule: {same: [规则], cues: [whenever, 只要, 规矩]}
policy: {same: [strategy, 策略, 政策], cues: [规定, house rules]}
condition: {same: [criteria, 条件], cues: [前提, only if, only when]}
filter: {same: [过滤器, 筛选器, 筛选条件, saved filter], cues: [only show, 只看, narrow to, 筛掉]}
keyword: {same: [关键词, 关键字], cues: [search term, 搜索词]}
scope: {same: [range, 范围, 作用域]}
mode: {same: [模式], cues: [切到]}
feature: {same: [capability, 功能, 能力], cues: [what can it do, 支持什么]}
resource: {same: [资源]}
object: {same: [entity, 对象, 实体]}
relation: {same: [relationship, association, 关系, 关联], cues: [connected to, 挂钩]}
mapping: {same: [映射, 对应关系], cues: [对照]}
reference: {same: [ref, 引用, 参照]}
change: {same: [changes, 变更, 改动, 变动], cues: [what's different, 改了啥, 改过, 动过]}
activity: {same: [动态, 活动记录, activity feed], cues: [what's been happening, up to, 干了啥, 在忙啥, 动静, what did i miss, been doing, 最近动作]}
event: {same: [事件], cues: [what happened, 发生了]}
timeline: {same: [时间线, 时间轴], cues: [来龙去脉, 经过, sequence of events]}
request: {same: [req, 请求, 申请]}
response: {same: [resp, 响应, 返回值]}
error: {same: [exception, err, 错误, 异常], cues: [went wrong, crash, 报错, 出错, 崩了, broken, throwing, glitch, acting up, 抽风]}
duplicate: {same: [重复, dupe, dup], cues: [twice, 重了, 两遍, double entry, same one twice, 重名]}
visibility: {same: [可见性, 可见范围], cues: [who can see, 谁能看, 隐藏, hide, unhide, 给谁看]}
application: {same: [app, 应用, 应用程序], cues: [软件, 小程序]}
service: {same: [svc, 服务]}
system: {same: [sys, 系统]}
platform: {same: [平台]}
client: {same: [客户端]}
provider: {same: [提供商, 服务商, 提供方], cues: [哪家]}
plugin: {same: [extension, addon, add-on, 插件, 扩展], cues: [addin, 装个扩展]}
integration: {same: [connector, 集成, 连接器, connected app], cues: [hook up, 对接, 打通, plug into, talk to, 接到]}
api: {same: [endpoint, 接口, 端点]}
webhook: {same: [hook, callback, 回调, 钩子, web hook, event subscription, 事件订阅, 回调地址], cues: [notify my server, call my url, 推到我, 通知地址, post to my, ping my endpoint, 回调我]}
help: {same: [帮助], cues: [how do i, 怎么用]}
terms: {same: [agreement, terms of service, 协议, 条款], cues: [须知, fine print]}
license: {same: [licence, 许可证, 许可, 授权码], cues: [开源协议, am i licensed]}
theme: {same: [skin, 主题, 皮肤], cues: [dark mode, 深色, 外观, light mode, look and feel, 夜间模式]}
layout: {same: [布局, 版式], cues: [排版, arrange]}
view: {same: [视图]}
component: {same: [widget, 组件, 部件, 控件]}
module: {same: [模块]}
collection: {same: [集合, 合集], cues: [一组]}
batch: {same: [bulk, multiple, several, 批量, 多个], cues: [at once, 一批, 一次性, 好几个]}
validation: {same: [校验, 验证], cues: [is it valid, 对不对, 合不合法]}
alias: {same: [别名, 别称], cues: [also known as, other names, 又叫, 其他名字]}
unit: {same: [单位, 计量单位]}
preview: {same: [预览], cues: [先看看, 效果, what it looks like]}
realtime: {same: [real time, 实时], cues: [as it happens, 即时]}
automatic: {same: [auto, automation, 自动, 自动化], cues: [by itself, 不用手动]}
temporary: {same: [temp, tmp, 临时], cues: [for a while, 暂时]}
quarter: {same: [季度], cues: [上季度, 本季度, q1, q2, q3, q4]}
hourly: {same: [per hour, 每小时, 逐小时], cues: [hour by hour, 按小时]}
yesterday: {same: [昨天, 昨日], cues: [last night, 昨晚]}
tomorrow: {same: [明天, 明日], cues: [明早, 明晚, tmrw]}
oldest: {same: [earliest, 最早, 最旧], cues: [very first, 最老]}
percentage: {same: [percent, ratio, 百分比, 比例], cues: [占比, 几成, what share]}
distribution: {same: [分布], cues: [spread, 集中在]}
frequency: {same: [interval, 频率, 间隔], cues: [how often, 多久一次]}
remaining: {same: [剩余], cues: [还剩, 剩下, left over, 还差, is left, are left, have left]}
archived: {same: [已归档], cues: [收起来的, shelved]}
required: {same: [mandatory, 必填, 必需], cues: [must have, 必须]}
example: {same: [sample, demo, 示例, 样例], cues: [举个例, for instance]}
async job: {same: [background job, long running operation, 异步任务, 后台任务], cues: [still processing, 处理完没]}
search history: {same: [搜索历史, 搜索记录], cues: [searched before, 搜过]}
search suggestion: {same: [autosuggest, 搜索建议, 联想词], cues: [as i type, 输入提示]}
weekend: {same: [周末], cues: [saturday, sunday, 周六, 周日]}
free of charge: {same: [免费], cues: [no cost, 不要钱]}
overridden value: {same: [override, 覆盖值], cues: [exception for, 单独设]}
subcategory: {same: [子分类, 二级分类], cues: [小类]}
external id: {same: [外部编号, 外部id], cues: [id on other sites, 第三方编号]}
