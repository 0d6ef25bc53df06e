# What an operation does, and how people ask for it. Model-written from general knowledge.
#
# shapes:  the action when no verb says otherwise, by method and by whether the path
#          ends in a variable (item) or not (collection).
# plain_reads: the words by which a POST's path and summary must both say that it only reads.
# plain_writes: verbs that are hardly ever nouns, so a GET that has one is a write whatever its summary says.
# actions:
#   writes    false only for pure reads
#   label     display name
#   template  one-line usage hint; {resource} is filled in
#   verbs     words by which documents name the action; each stands under one action only
#   wording   how people ask for it; a term may stand under several actions
#   via       broader actions whose operations often carry this one out
shapes:
  GET collection: list
  GET item: get
  HEAD collection: check
  HEAD item: check
  POST collection: create
  POST item: update
  PUT collection: update
  PUT item: update
  PATCH collection: update
  PATCH item: update
  DELETE collection: delete
  DELETE item: delete
  QUERY collection: search
  QUERY item: search
plain_reads: [get, list, find, search, query, 获取, 查询, 查看, 列表, 列出, 查找, 搜索, 检索]
plain_writes: [add, cancel, clear, create, del, delete, destroy, disable, enable, erase, insert, logout, modify, publish,
  purge, remove, reset, revoke, save, send, uninstall, update, 删除, 移除, 创建, 新增, 添加, 修改, 更新, 清空, 清除, 重置, 取消,
  发送, 禁用, 停用, 重启, 注销, 解绑, 作废, activate, deactivate, reboot, restart, shutdown, toggle, unbind, unsubscribe]
actions:
  list:
    writes: false
    label: {zh: 查询列表, en: List}
    template: {zh: "用于查询{resource}列表", en: "Use it to list {resource}"}
    verbs: [list, ls, page, paged, paginated, enumerate, browse, 列表, 列出, 分页, 列举, 清单]
    wording: [what are, which, show all, show me, see all, all the, all my, all of, every, what do we have, are there any, is there any, how many, go through, look through, pull up, rundown, overview, who are, give me, so far, 有哪些, 哪些, 都有, 有什么, 有啥, 都有谁, 哪几, 所有, 全部, 列一下, 列出来, 列个, 列给我, 拉一下, 拉个, 拉出来, 过一遍, 翻翻, 翻一下, 看看, 看下, 看一下, 查一下, 查下, 有没有, 一览, 名单, 盘点, 盘一下, 捋一下, 多少个, 几个, 每个, 各个, 下一页, 都是谁, what's in, what have we got, what do i have, what have i got, got any, do we have any, lay out, run me through, rattle off, who all, who's in, what else, the whole list, full list, what kinds, line up, everything in, what's on, anything new, 都有啥, 还有哪些, 有几种, 列下, 列一列, 拉个单子, 摆出来, 报一下, 扫一眼, 都是些啥, 哪些人, 全列]
    via: []
  get:
    writes: false
    label: {zh: 查询详情, en: Get}
    template: {zh: "用于查询{resource}详情", en: "Use it to get {resource}"}
    verbs: [get, retrieve, fetch, read, return, show, view, describe, inspect, detail, details, info, 详情, 获取, 查看, 查询, 读取, 详细, 获得]
    wording: [what is, what's, tell me about, look at, take a look, look up, pull up, bring up, see, check on, more about, how is, where is, who is, when is, when was, how much, how long, let me see, want to know, display, 看看, 看下, 看一下, 看一眼, 瞅瞅, 瞅一眼, 瞧瞧, 查一下, 查下, 查查, 是什么, 是啥, 是多少, 是谁, 怎么样, 咋样, 怎样了, 啥情况, 什么情况, 具体, 到哪了, 到哪一步, 什么时候, 啥时候, 多少, 多久, 调出来, 点开, 想知道, 告诉我, 了解, 写了啥, 长啥样, 给我看, 在哪, what's the deal with, what's up with, how's, where's, who's, when's, when does, when did, what does, what did, what happened, remind me what, fill me in, lowdown, any word on, any update, status of, curious, wondering, do you know, dig into, drill into, zoom in, open up, how did, why did, why is, 啥样了, 啥状态, 咋回事, 怎么回事, 瞄一眼, 瞅下, 说说, 讲讲, 问下, 打听, 是哪个, 几点, 哪天, 为啥, 进展]
    via: []
  search:
    writes: false
    label: {zh: 搜索, en: Search}
    template: {zh: "用于搜索{resource}", en: "Use it to search {resource}"}
    verbs: [search, find, query, qry, lookup, autocomplete, typeahead, 搜索, 检索, 查找, 筛选, 搜寻]
    wording: [look for, look up, hunt for, dig up, track down, locate, filter, narrow down, anything about, anything on, contain, mention, match, named, called, by name, keyword, where can i, discover, 搜, 搜一下, 搜搜, 找, 找一下, 找找, 找出, 找个, 帮我找, 有没有, 关键词, 关键字, 包含, 含有, 带有, 名字带, 名字里, 提到, 叫什么, 筛一下, 筛出, 过滤, 模糊, 符合, 翻出来, 哪里有, 哪儿有, 按条件, hunt down, dig out, fish out, sift through, comb through, scan for, something about, something like, the one about, the one with, can't find, can't remember the name, starts with, goes by, any with, where did i put, related to, ring a bell, 搜下, 搜个, 找下, 查找一下, 找不到, 捞一下, 捞出, 记不清, 好像叫, 开头的, 相关的, 关于, 挑出, 哪个是]
    via: [list]
  check:
    writes: false
    label: {zh: 检查, en: Check}
    template: {zh: "用于检查{resource}", en: "Use it to check {resource}"}
    verbs: [check, exists, exist, ping, probe, contains, 检查, 检测, 判断, 是否存在]
    wording: [whether, is there, is it, am i, do i, did i, have i, already, taken, still there, still valid, see if, make sure, 是否, 是不是, 有没有, 在不在, 能不能, 存不存在, 还在吗, 通不通, 重名, 被占用, 有人用, 过没有, 了没, is it true, are we, are they, has it, did it, does it exist, still up, still active, can i still, am i allowed, sanity check, by any chance, 对吗, 了吗, 还能用吗, 行不行, 可不可以, 算不算, 有效吗, 确认下是否]
    via: [get]
  count:
    writes: false
    label: {zh: 统计, en: Count}
    template: {zh: "用于统计{resource}", en: "Use it to count {resource}"}
    verbs: [count, cnt, stats, stat, statistics, aggregate, tally, 统计, 计数, 汇总, 总数]
    wording: [how many, number of, total, in total, add up, sum, altogether, breakdown, 多少, 几个, 几条, 多少个, 多少条, 多少人, 一共, 总共, 数一下, 数数, 数量, 合计, 总量, 占比, headcount, how big is, how often, what's the count, how many times, running total, 多少次, 多少笔, 多少单, 几次, 几笔, 几人, 有多少, 算下总, 总计]
    via: [list]
  export:
    writes: false
    label: {zh: 导出, en: Export}
    template: {zh: "用于导出{resource}", en: "Use it to export {resource}"}
    verbs: [export, dump, 导出]
    wording: [spreadsheet, to excel, as csv, to csv, as a file, save as, pull out, take out, extract, 导一份, 导一下, 导成, 导个, 导下来, 弄成表格, 做成表, 拉个表, 出个表, 整理成表, 存成, excel, get it out, give me a csv, into a sheet, xlsx, data dump, takeout, 导份, 导到, 拉份表, 出份表, 给我个表]
    via: [download, list]
  download:
    writes: false
    label: {zh: 下载, en: Download}
    template: {zh: "用于下载{resource}", en: "Use it to download {resource}"}
    verbs: [download, dl, 下载]
    wording: [save locally, save a copy, pull down, grab, get the file, local copy, to my computer, offline copy, 下下来, 下到, 下一份, 存到本地, 存下来, 拉下来, 拿下来, 到本地, 到电脑, 保存到手机, save it to, get a copy, get me the pdf, onto my laptop, snag, 下个, 下载下来, 存一份, 拷到本地, 离线]
    via: [get, export]
  compare:
    writes: false
    label: {zh: 比较, en: Compare}
    template: {zh: "用于比较{resource}", en: "Use it to compare {resource}"}
    verbs: [compare, diff, 比较, 对比, 比对]
    wording: [difference, versus, vs, what changed, side by side, ahead of, behind, 区别, 差别, 差异, 差在哪, 差多少, 不一样, 不同, 比一下, 比比, 改了啥, 改了什么, stack up, which is better, how does it differ, compared to, against last, 哪个好, 哪个更, 相比, 比起, 对照]
    via: [get]
  preview:
    writes: false
    label: {zh: 预览, en: Preview}
    template: {zh: "用于预览{resource}", en: "Use it to preview {resource}"}
    verbs: [preview, 预览, 试算]
    wording: [dry run, look like, what would, sneak peek, peek, before sending, try out, mock up, 看效果, 先看看, 先看下, 什么样, 啥样, 效果, 试看, 预演, 提前看]
    via: [get]
  calculate:
    writes: false
    label: {zh: 计算, en: Calculate}
    template: {zh: "用于计算{resource}", en: "Use it to calculate {resource}"}
    verbs: [calculate, calc, 计算, 估算, 预估, 测算]
    wording: [estimate, work out, figure out, how much would, how long would, roughly, ballpark, 算一下, 算算, 算下, 估一下, 大概要, 大概多少, 要花多少, 得多少, 折合, 算出, what would it cost, crunch, how much will, come to, do the math, quote me, 要多少钱, 算一算, 划不划算, 得花]
    via: [get]
  create:
    writes: true
    label: {zh: 创建, en: Create}
    template: {zh: "用于创建{resource}", en: "Use it to create {resource}"}
    verbs: [create, new, insert, ins, make, init, initialize, provision, 创建, 新建, 新增, 建立, 初始化, 录入]
    wording: [set up, spin up, open a, start a, add, file a, raise, put in, place, write, draft, book, need a, want a, another, log a, record a, build, stand up, jot down, 建, 建个, 建一个, 开个, 开一个, 新开, 弄个, 弄一个, 搞个, 搞一个, 整个新, 整一个, 加个, 加一个, 加一条, 来个, 来一个, 起个, 起一个, 做个, 做一个, 写个, 写一, 提个, 提一个, 记一, 记个, 录一, 录个, 登记, 发起, 立个, 开通, 新的, 设个, 配个, 搭个, 搭一, 新来, whip up, throw together, knock up, put together, get me a new, brand new, fresh, start a new, open up a, cut a, kick off a, we need a, i'd like a, can i get a, make me a, there's no, don't have one, just hired, just signed, schedule a, set me up, enter a, roll a, 整个, 起草, 拟一份, 新加, 新做, 另建, 再建, 开张, 开一张, 建一下, 还没有, 缺一个, 想要个, 需要一个, 安排一个, 约个, 下个单, 录进去, 立一个]
    via: [add]
  update:
    writes: true
    label: {zh: 更新, en: Update}
    template: {zh: "用于更新{resource}", en: "Use it to update {resource}"}
    verbs: [update, upd, edit, modify, mod, change, patch, put, set, save, alter, upsert, replace, adjust, configure, amend, 更新, 修改, 编辑, 设置, 保存, 变更, 调整, 更改, 替换, 配置, toggle, switch, increment, decrement, incr, decr, 切换, 改变, 设为, 扣减, 扣除]
    wording: [fix, correct, tweak, swap, revise, rewrite, reword, bump, raise, lower, increase, decrease, extend, make it, turn into, should be, wrong, typo, instead, overwrite, out of date, 改, 改成, 改为, 改一下, 改下, 改改, 改掉, 改到, 换, 换成, 换个, 换一, 换掉, 调成, 调到, 调一下, 调高, 调低, 调大, 调小, 设成, 写错, 填错, 弄错, 不对, 更正, 纠正, 修正, 补充, 补上, 完善, 变成, 变了, 延长, 提高, 降低, 覆盖, change it to, set it to, switch to, bump up, bump down, dial up, dial down, crank up, tone down, push back, move up, touch up, clean up the, redo the, is now, are now, has changed, moved to, goes by, supposed to be, should say, should read, not right, misspelled, messed up, got it wrong, from now on, no longer correct, flip, fill in, edit out, 改一改, 改个, 调下, 调整下, 更新下, 换下, 往后推, 提前到, 涨到, 降到, 加到, 减到, 应该是, 其实是, 现在是, 以后都, 搞错, 打错, 错别字, 填上, 补全, 重写, 改回]
    via: []
  delete:
    writes: true
    label: {zh: 删除, en: Delete}
    template: {zh: "用于删除{resource}", en: "Use it to delete {resource}"}
    verbs: [delete, del, destroy, erase, drop, discard, 删除, 销毁, 删掉, unregister, deregister, 注销]
    wording: [get rid of, remove, trash, throw away, throw out, wipe, nuke, scrap, kill, take down, tear down, ditch, toss, no longer need, don't need, don't want, not needed, for good, clean up, gone, 删, 删了, 删去, 不要了, 不用了, 没用了, 用不着, 用不上, 去掉, 干掉, 扔了, 扔掉, 丢掉, 清掉, 清理, 抹掉, 拿掉, 撤掉, 废掉, 除掉, 别留, 不留, 不需要, 建错了, 多余, zap, axe, bin it, junk it, blow away, chuck, scratch that, do away with, lose the, make it go away, shouldn't exist, shouldn't be there, created by mistake, no use for, done with it, obsolete, don't use anymore, yeet, permanently, 删一下, 删除掉, 给删, 都删了, 灭了, 砍掉, 铲掉, 不想要了, 留着没用, 作废吧, 发错了, 传错了, 彻底删, 可以删]
    via: [remove]
  add:
    writes: true
    label: {zh: 添加, en: Add}
    template: {zh: "用于添加{resource}", en: "Use it to add {resource}"}
    verbs: [add, append, 添加, 增加, 追加]
    wording: [put, put in, put on, put into, include, stick, throw in, bring in, pull in, loop in, tack on, attach, one more, give, drop in, save to, slap, 加, 加上, 加到, 加进, 加入, 加个, 加一, 再加, 多加, 放进, 放到, 放入, 塞进, 塞到, 拉进, 拉到, 拉入, 添个, 添上, 补一个, 补个, 带上, 挂上, 贴上, 打上, 打个, 算上, 收进, 存到, chuck in, toss in, pop in, pop it, slot in, plug in, throw on, stick on, add on, squeeze in, also needs, should be in, should be on, belongs in, is missing, forgot to include, hook them up, get them on, tag with, 添一, 添进, 加一下, 加下, 补进, 插入, 插一, 归到, 纳入, 列入, 漏了, 少了一个, 也放, 也拉, 捎上]
    via: [create, update]
  remove:
    writes: true
    label: {zh: 移除, en: Remove}
    template: {zh: "用于移除{resource}", en: "Use it to remove {resource}"}
    verbs: [remove, rm, kick, evict, exclude, unassign, 移除, 移出, 剔除, 踢出]
    wording: [take off, take out, take away, kick out, boot, drop, pull out, strip, get rid of, leave out, no longer, off the, out of, doesn't belong, 去掉, 拿掉, 拿出, 拿走, 拿下来, 踢, 踢掉, 踢了, 踢走, 移走, 移掉, 摘掉, 摘下, 撤下, 撤掉, 请出, 清出, 除名, 挪出, 撕掉, 不要了, 删掉, 不再是, yank, bump off, cut from, drop from, take them off, take it off, get them off, knock off, weed out, peel off, shouldn't be in, shouldn't be on, not on the team, left the team, no longer on, no longer in, scratch from, 去除, 去了, 剔掉, 剔出, 划掉, 摘了, 挪走, 撤出, 踢出去, 不该在, 不在这, 别放, 减掉, 加错了]
    via: [delete, update]
  upload:
    writes: true
    label: {zh: 上传, en: Upload}
    template: {zh: "用于上传{resource}", en: "Use it to upload {resource}"}
    verbs: [upload, 上传]
    wording: [attach, put up, send the file, push up, drop the file, from my computer, local file, send up, 传上去, 传一下, 传个, 传一, 传到, 传张, 传份, 放上去, 附上, 贴图, 丢上去, 本地文件, here's the file, here is the photo, throw it up, drop it in, push the file, stick this file, 传下, 传上, 扔上去, 发上去, 这是文件]
    via: [create, add]
  import:
    writes: true
    label: {zh: 导入, en: Import}
    template: {zh: "用于导入{resource}", en: "Use it to import {resource}"}
    verbs: [import, ingest, 导入]
    wording: [load in, bring in, bring over, pull in, from excel, from csv, from a spreadsheet, from a file, migrate in, 导进, 导进去, 导进来, 灌进, 灌入, 迁入, 迁进来, 搬进来, 从表格, 批量录, 一次录, load up from, slurp, bulk load, feed in, port over, 导入下, 表里的数据, 灌数据, 倒进]
    via: [upload, create]
  batch:
    writes: true
    label: {zh: 批量处理, en: Batch}
    template: {zh: "用于批量处理{resource}", en: "Use it to batch-process {resource}"}
    verbs: [batch, bulk, 批量]
    wording: [in one go, at once, all at once, several, multiple, a bunch of, many, mass, all of these, together, 一批, 这批, 一次性, 一起, 一口气, 一键, 统一, 多个, 好几个, 这几个, 这些, 一堆, 全都]
    via: []
  enable:
    writes: true
    label: {zh: 启用, en: Enable}
    template: {zh: "用于启用{resource}", en: "Use it to enable {resource}"}
    verbs: [enable, activate, reactivate, 启用, 激活, 开启, 开通]
    wording: [turn on, switch on, turn back on, switch back on, put into effect, opt in, allow, make active, 打开, 开一下, 开起来, 开了, 用起来, 生效, 用上, 重新开, 恢复使用, 放开, flip on, light up, switch it on, turn it on, turn it back on, re-enable, start using, 开开, 开下, 启起来, 给开, 重新启用]
    via: [update]
  disable:
    writes: true
    label: {zh: 停用, en: Disable}
    template: {zh: "用于停用{resource}", en: "Use it to disable {resource}"}
    verbs: [disable, deactivate, inactivate, 停用, 禁用, 禁止]
    wording: [turn off, switch off, shut off, opt out, stop using, make inactive, suspend, 关掉, 关了, 关一下, 关上, 停掉, 停了, 禁掉, 禁了, 先别用, 不让用, 别让, 失效, 暂时不用, flip off, switch it off, turn it off, shut it off, kill switch, don't let, take out of service, 关下, 先关, 停一停, 别再用, 不给用]
    via: [update, delete]
  cancel:
    writes: true
    label: {zh: 取消, en: Cancel}
    template: {zh: "用于取消{resource}", en: "Use it to cancel {resource}"}
    verbs: [cancel, abort, void, withdraw, retract, 取消, 作废, 撤销, 撤回, 中止]
    wording: [call off, never mind, back out, changed my mind, don't want, no longer want, scrap, take back, forget it, can't make it, not going, 不要了, 不想要, 算了, 别发了, 不买了, 不去了, 去不了, 不办了, 不做了, 不开了, 退掉, 退了, 撤了, 撤掉, 反悔, 下错, 不订了, 别跑了, 不续, pull out of, bail, scrub, nix, call it off, not happening, not coming, no longer going, second thoughts, ordered by mistake, drop my, stop my, end my, 黄了, 不搞了, 不来了, 先不弄, 取消掉, 撤单, 订错, 买错, 不用来]
    via: [delete, update]
  send:
    writes: true
    label: {zh: 发送, en: Send}
    template: {zh: "用于发送{resource}", en: "Use it to send {resource}"}
    verbs: [send, push, notify, broadcast, deliver, 发送, 推送, 下发, 群发, 发信]
    wording: [sent, tell, let know, shoot, ping, message, text, email, drop a line, fire off, post, remind, reach out, 发给, 发个, 发一, 发条, 发封, 发到, 发出去, 发过去, 寄给, 告诉, 通知, 说一声, 吱一声, 提醒, 喊一下, 推给, 催一下, shoot over, send over, send out, fire over, hit up, give a heads up, let them know, let him know, let her know, drop a note, nudge, holler, blast, dm, pass the word, 发下, 发份, 捎个话, 带句话, 知会, 打个招呼, 跟他说, 跟她说, 喊一声, 催催, 同步给]
    via: [create]
  reply:
    writes: true
    label: {zh: 回复, en: Reply}
    template: {zh: "用于回复{resource}", en: "Use it to reply to {resource}"}
    verbs: [reply, respond, answer, 回复, 答复, 回答]
    wording: [get back to, write back, follow up, chime in, comment back, say back, 回一下, 回一句, 回个, 回他, 回她, 回条, 回信, 回应, 回话, 跟帖, 接一句, hit back, answer back, shoot back, tell them back, weigh in, 回下, 回过去, 答一下, 回他们, 给个回复]
    via: [create, send]
  forward:
    writes: true
    label: {zh: 转发, en: Forward}
    template: {zh: "用于转发{resource}", en: "Use it to forward {resource}"}
    verbs: [forward, fwd, repost, 转发]
    wording: [pass on, pass along, send on, relay, reshare, send along, 转给, 转到, 转一下, 转出去, 转过去, 传给, 抄一份给, 转推, 转载]
    via: [send, create]
  approve:
    writes: true
    label: {zh: 批准, en: Approve}
    template: {zh: "用于批准{resource}", en: "Use it to approve {resource}"}
    verbs: [approve, accept, 批准, 审批, 审核, 同意, 接受, 通过]
    wording: [sign off, green light, okay it, say yes, give the go, go ahead, looks good, lgtm, let through, agree, 批了, 批一下, 给批, 准了, 给过, 过了吧, 放行, 点头, 没问题, 答应, 认可, 过审, give the ok, give the nod, thumbs up, fine by me, good to go, ship it, wave through, rubber stamp, 批掉, 可以过, 给他过, 同意了, 准假]
    via: [update, create]
  reject:
    writes: true
    label: {zh: 拒绝, en: Reject}
    template: {zh: "用于拒绝{resource}", en: "Use it to reject {resource}"}
    verbs: [reject, decline, deny, refuse, dismiss, disapprove, 拒绝, 驳回, 否决, 忽略]
    wording: [turn down, say no, send back, push back, veto, not approve, bounce, pass on it, 打回, 退回, 不同意, 不通过, 不批, 不给过, 拒了, 拒掉, 回绝, 毙了, 不接受, 不答应, shoot down, knock back, no way, not ok, nope, kick back, thumbs down, 不行, 否了, 驳了, 不能过, 退回重]
    via: [update, approve, delete]
  submit:
    writes: true
    label: {zh: 提交, en: Submit}
    template: {zh: "用于提交{resource}", en: "Use it to submit {resource}"}
    verbs: [submit, 提交, 提报, 上报, 报送, 申请, redeem, 领取, 兑换, 签到, 打卡]
    wording: [hand in, turn in, send in, put in, send for review, file, apply for, put forward, 交上去, 交了, 交一下, 递交, 报上去, 提上去, 送审, 提审, 走流程, 报一下, send it off, send off, lodge, hand it in, turn it in, 交掉, 交下, 报上, 提上来, 呈报]
    via: [create, update]
  confirm:
    writes: true
    label: {zh: 确认, en: Confirm}
    template: {zh: "用于确认{resource}", en: "Use it to confirm {resource}"}
    verbs: [confirm, acknowledge, ack, 确认, 签收]
    wording: [got it, received, on it, lock in, firm up, seen it, go through with, 收到了, 知道了, 敲定, 定了, 定下来, 就这样, 确定, 没错, 我在处理, 拿到了]
    via: [update]
  complete:
    writes: true
    label: {zh: 完成, en: Complete}
    template: {zh: "用于完成{resource}", en: "Use it to complete {resource}"}
    verbs: [complete, finish, finalize, done, fulfill, 完成, 办结, 完结]
    wording: [wrap up, tick off, check off, cross off, all set, mark done, taken care of, 做完, 搞定, 办完, 干完, 弄完, 弄好了, 做好了, 完事, 收尾, 勾掉, 打勾, 处理完, knocked out, finished with, all done, that's done, cross it off, tick it off, wrapped, 做好, 已办, 收工, 完工, 干完了]
    via: [update, close]
  publish:
    writes: true
    label: {zh: 发布, en: Publish}
    template: {zh: "用于发布{resource}", en: "Use it to publish {resource}"}
    verbs: [publish, 发布, 上架, 上线, 发表]
    wording: [go live, put live, make public, put out, release, launch, post, announce, put on sale, roll out, 发出去, 放出去, 放出来, 公开, 对外, 公布, 开卖, 开售, 挂出去, 推出, 发版, push it live, make it live, put it out, put it up, ready for the world, 发出来, 亮出来, 挂上去, 放上线]
    via: [create, update]
  unpublish:
    writes: true
    label: {zh: 下架, en: Unpublish}
    template: {zh: "用于下架{resource}", en: "Use it to unpublish {resource}"}
    verbs: [unpublish, delist, 下架, 下线, 取消发布]
    wording: [take down, take offline, pull from, back to draft, stop selling, make private, 撤下, 撤下来, 不卖了, 停售, 别卖, 不展示, 不公开, 收回来, 改回草稿]
    via: [update, delete]
  deploy:
    writes: true
    label: {zh: 部署, en: Deploy}
    template: {zh: "用于部署{resource}", en: "Use it to deploy {resource}"}
    verbs: [deploy, redeploy, rollout, 部署]
    wording: [ship, roll out, push to production, go live, put on the server, release to, 上线, 发版, 发到线上, 推到线上, 上生产, 发上去, 上环境, 铺开, 灰度]
    via: [create, run]
  start:
    writes: true
    label: {zh: 启动, en: Start}
    template: {zh: "用于启动{resource}", en: "Use it to start {resource}"}
    verbs: [start, begin, launch, boot, 启动, 开始, 开机]
    wording: [fire up, kick off, spin up, bring up, power on, turn on, get going, wake up, 跑起来, 开起来, 起来, 拉起, 起一下, 打开, 开一下, 开跑, 开工, 唤醒, boot up, crank up, get it running, start it up, bring it up, 起一台, 开起, 启一下, 动起来]
    via: [run, create, update]
  stop:
    writes: true
    label: {zh: 停止, en: Stop}
    template: {zh: "用于停止{resource}", en: "Use it to stop {resource}"}
    verbs: [stop, halt, terminate, kill, shutdown, poweroff, end, 停止, 终止, 关机, 结束]
    wording: [shut down, power off, turn off, bring down, cut off, pull the plug, hang up, 停掉, 停了, 停下, 停一下, 关掉, 关了, 杀掉, 掐掉, 掐了, 别跑了, 叫停, 中断, 挂断, knock it off, shut it down, kill it, cut it, make it stop, wind down, 别弄了, 快停, 打住, 先停了]
    via: [cancel, update, delete]
  restart:
    writes: true
    label: {zh: 重启, en: Restart}
    template: {zh: "用于重启{resource}", en: "Use it to restart {resource}"}
    verbs: [restart, reboot, 重启, 重新启动]
    wording: [bounce, power cycle, off and on, start again, stuck, frozen, hung, kick it, 重开, 重新开, 关了再开, 卡死, 卡住, 死机, 没反应, 重新拉起, give it a kick, cycle it, wedged, unresponsive, locked up, 重启下, 起不来, 假死]
    via: [start, run]
  pause:
    writes: true
    label: {zh: 暂停, en: Pause}
    template: {zh: "用于暂停{resource}", en: "Use it to pause {resource}"}
    verbs: [pause, suspend, hold, snooze, 暂停, 挂起]
    wording: [put on hold, hold off, hold on, for now, take a break, temporarily, 先停, 停一下, 停一会, 缓一缓, 缓缓, 先放, 搁置, 等一下, 先别, 暂时, 歇]
    via: [stop, update, disable]
  resume:
    writes: true
    label: {zh: 继续, en: Resume}
    template: {zh: "用于继续{resource}", en: "Use it to resume {resource}"}
    verbs: [resume, unpause, continue, unsuspend, 继续, 恢复运行]
    wording: [carry on, pick up, keep going, left off, go on, back on, off hold, 接着, 接着跑, 接着放, 续上, 恢复, 往下走, 再开始, 解除暂停]
    via: [start, update, enable]
  run:
    writes: true
    label: {zh: 执行, en: Run}
    template: {zh: "用于执行{resource}", en: "Use it to run {resource}"}
    verbs: [run, execute, exec, trigger, invoke, dispatch, perform, 执行, 运行, 触发, 调用]
    wording: [kick off, fire, set off, right now, manually, give it a go, 跑, 跑一下, 跑一次, 跑一遍, 跑个, 跑下, 手动, 马上跑, 立即, 走一遍, 来一次, fire it off, kick it off, run it now, set it going, 跑一把, 跑起, 执行下, 触发下]
    via: [create, start]
  retry:
    writes: true
    label: {zh: 重试, en: Retry}
    template: {zh: "用于重试{resource}", en: "Use it to retry {resource}"}
    verbs: [retry, rerun, resend, redeliver, replay, requeue, 重试, 重跑, 重发, 重新执行, 重新发送]
    wording: [try again, run again, send again, one more time, again, redo, another go, 再试, 再跑, 再来, 再发, 重来, 重新跑, 重新发, 补发, 再一次, 没收到, one more shot, another shot, didn't go through, never got, take two, 再跑一遍, 再推, 重推, 没发出去]
    via: [run, send]
  sync:
    writes: true
    label: {zh: 同步, en: Sync}
    template: {zh: "用于同步{resource}", en: "Use it to sync {resource}"}
    verbs: [sync, synchronize, replicate, 同步]
    wording: [in sync, up to date, catch up, pull latest, line up, mirror, out of sync, 对齐, 拉最新, 保持一致, 对不上, 不一致, 跟上, 追平, 拉齐]
    via: [update, refresh]
  refresh:
    writes: true
    label: {zh: 刷新, en: Refresh}
    template: {zh: "用于刷新{resource}", en: "Use it to refresh {resource}"}
    verbs: [refresh, reload, rebuild, reindex, 刷新, 重载, 重建]
    wording: [stale, outdated, load again, freshen, not showing, still old, 刷一下, 刷下, 刷一遍, 重新加载, 没生效, 还是旧的, 没更新, 过时, 再刷, 更新缓存]
    via: [update]
  renew:
    writes: true
    label: {zh: 续期, en: Renew}
    template: {zh: "用于续期{resource}", en: "Use it to renew {resource}"}
    verbs: [renew, extend, prolong, 续期, 续费, 续约, 续订, 延期]
    wording: [about to expire, another year, more time, keep longer, running out, 续一, 续上, 再续, 快到期, 快过期, 延长, 多用, 再用一年, 续签, 续个, 再延]
    via: [update, refresh]
  reset:
    writes: true
    label: {zh: 重置, en: Reset}
    template: {zh: "用于重置{resource}", en: "Use it to reset {resource}"}
    verbs: [reset, regenerate, rotate, 重置, 重设, 重新生成, 轮换]
    wording: [forgot, start over, back to default, from scratch, factory, leaked, new one, 忘了, 忘记, 不记得, 想不起, 恢复默认, 恢复出厂, 清零, 归零, 初始, 换新的, 泄露, 找回]
    via: [update]
  copy:
    writes: true
    label: {zh: 复制, en: Copy}
    template: {zh: "用于复制{resource}", en: "Use it to copy {resource}"}
    verbs: [copy, cp, clone, duplicate, fork, 复制, 克隆, 拷贝]
    wording: [make a copy, same as, just like, based on, another one like, replica, 拷一份, 拷到, 抄一份, 照着, 一样的, 一模一样, 再来一份, 副本, 仿照, 复刻, dupe, carbon copy, same again, one just like, use as a base, 拷个, 复制个, 照搬, 照这个, 原样]
    via: [create]
  move:
    writes: true
    label: {zh: 移动, en: Move}
    template: {zh: "用于移动{resource}", en: "Use it to move {resource}"}
    verbs: [move, mv, relocate, migrate, 移动, 迁移]
    wording: [drag, shift, put under, put into, somewhere else, over to, 挪, 挪到, 挪一下, 移到, 搬到, 搬去, 放到, 拖到, 转到, 迁到, 换个位置, 换个地方, 调到, put it in, stick it in, file under, wrong folder, wrong place, bump to, 挪去, 挪进, 移过去, 放错, 归到]
    via: [update]
  transfer:
    writes: true
    label: {zh: 转移, en: Transfer}
    template: {zh: "用于转移{resource}", en: "Use it to transfer {resource}"}
    verbs: [transfer, handover, 转移, 转让, 转交, 移交, 划转]
    wording: [hand over, hand off, pass to, take over, give to, new owner, sign over, 转给, 交给, 交接, 接手, 让给, 过户, 划给, 划到, 转到]
    via: [update, create, move]
  reorder:
    writes: true
    label: {zh: 排序, en: Reorder}
    template: {zh: "用于调整{resource}顺序", en: "Use it to reorder {resource}"}
    verbs: [reorder, rearrange, reposition, 调整顺序, 重新排序, 重排]
    wording: [move up, move down, to the top, to the bottom, change the order, put first, sort, 顺序, 排序, 排前面, 排后面, 往前, 往后, 上移, 下移, 调换, 排第一]
    via: [update, move]
  rename:
    writes: true
    label: {zh: 重命名, en: Rename}
    template: {zh: "用于重命名{resource}", en: "Use it to rename {resource}"}
    verbs: [rename, 重命名, 改名, 更名]
    wording: [change the name, new name, call it, name it, retitle, different name, 改个名, 换个名, 名字改, 名称改, 名字换, 改叫, 起个名, 名字不对, 换名字, 改名字, should be called, now called, relabel, rebrand, 改称, 名字写错, 起名]
    via: [update]
  merge:
    writes: true
    label: {zh: 合并, en: Merge}
    template: {zh: "用于合并{resource}", en: "Use it to merge {resource}"}
    verbs: [merge, combine, squash, consolidate, 合并, 归并]
    wording: [land, fold into, into one, join together, dedupe, roll into, 合进, 合到, 合入, 合了, 合一下, 合成, 并到, 并成, 并在一起, 去重]
    via: [update]
  split:
    writes: true
    label: {zh: 拆分, en: Split}
    template: {zh: "用于拆分{resource}", en: "Use it to split {resource}"}
    verbs: [split, divide, 拆分, 分割]
    wording: [break up, break into, separate, cut into, in two, carve out, 拆成, 拆开, 分成, 分开, 切成, 切开, 一分为二, 拆单, 分拆, 拆一下]
    via: [update, create]
  assign:
    writes: true
    label: {zh: 分配, en: Assign}
    template: {zh: "用于分配{resource}", en: "Use it to assign {resource}"}
    verbs: [assign, reassign, allocate, delegate, 分配, 指派, 委派, 分派]
    wording: [give to, hand to, put on, in charge, take care of, responsible, work on, owner, 派给, 分给, 交给, 指给, 丢给, 甩给, 安排给, 负责, 来处理, 来跟, 认领, 派单, hand it to, give it to, put them on, let them handle, take this one, i'll take, route to, is on it, should own, 让他做, 让她做, 我来做, 归他, 归她, 转派]
    via: [update, add]
  bind:
    writes: true
    label: {zh: 绑定, en: Bind}
    template: {zh: "用于绑定{resource}", en: "Use it to bind {resource}"}
    verbs: [bind, link, associate, attach, connect, mount, 绑定, 关联, 挂载, 连接]
    wording: [hook up, tie to, pair, plug in, wire up, point to, 绑上, 绑到, 绑个, 绑一下, 挂到, 挂上, 连上, 连到, 接上, 接入, 对接, 配对]
    via: [add, create, update]
  unbind:
    writes: true
    label: {zh: 解绑, en: Unbind}
    template: {zh: "用于解绑{resource}", en: "Use it to unbind {resource}"}
    verbs: [unbind, unlink, disassociate, dissociate, detach, disconnect, unmount, 解绑, 解除绑定, 取消关联, 断开, 解除]
    wording: [unhook, unpair, unplug, untie, cut the link, decouple, 解开, 解掉, 不绑, 摘下来, 卸下, 脱钩, 分离, 断掉, 取消绑定]
    via: [remove, delete]
  lock:
    writes: true
    label: {zh: 锁定, en: Lock}
    template: {zh: "用于锁定{resource}", en: "Use it to lock {resource}"}
    verbs: [lock, freeze, 锁定, 冻结, 加锁]
    wording: [lock down, read only, no more changes, prevent edits, seal, 锁上, 锁住, 锁了, 锁起来, 冻住, 不让改, 不许改, 别让人动, 只读, 挂失]
    via: [update, disable]
  unlock:
    writes: true
    label: {zh: 解锁, en: Unlock}
    template: {zh: "用于解锁{resource}", en: "Use it to unlock {resource}"}
    verbs: [unlock, unfreeze, 解锁, 解冻]
    wording: [locked out, open up, lift the lock, let back in, editable again, thaw, 解开, 被锁, 锁住了, 放开, 开锁, 解除锁定, 被冻结, 能改, 解个锁, 解一下]
    via: [update, enable, delete]
  block:
    writes: true
    label: {zh: 屏蔽, en: Block}
    template: {zh: "用于屏蔽{resource}", en: "Use it to block {resource}"}
    verbs: [block, ban, mute, silence, 屏蔽, 封禁, 拉黑, 禁言, 静音]
    wording: [blacklist, keep out, shut up, stop seeing, stop bothering, harass, 封了, 封掉, 封号, 黑名单, 不想看到, 别烦我, 骚扰, 闭嘴, 拦住, 免打扰, 太吵]
    via: [add, update, disable]
  unblock:
    writes: true
    label: {zh: 解除屏蔽, en: Unblock}
    template: {zh: "用于解除屏蔽{resource}", en: "Use it to unblock {resource}"}
    verbs: [unblock, unban, unmute, 解封, 解禁, 取消屏蔽, 解除屏蔽, 取消拉黑]
    wording: [lift the ban, let back, allow again, off the blacklist, speak again, 放出来, 移出黑名单, 解除禁言, 取消静音, 恢复发言, 误封, 封错, 解除限制, 别屏蔽, 恢复访问]
    via: [remove, delete, update]
  archive:
    writes: true
    label: {zh: 归档, en: Archive}
    template: {zh: "用于归档{resource}", en: "Use it to archive {resource}"}
    verbs: [archive, 归档, 存档, 封存]
    wording: [put away, shelve, file away, retire, mothball, out of the way, 收起来, 存起来, 收档, 先收着, 留底, 不再维护, 束之高阁, 收纳, 不活跃]
    via: [update, delete]
  restore:
    writes: true
    label: {zh: 恢复, en: Restore}
    template: {zh: "用于恢复{resource}", en: "Use it to restore {resource}"}
    verbs: [restore, recover, undelete, unarchive, untrash, 恢复, 还原]
    wording: [bring back, get back, put back, by mistake, accidentally, undo, revive, 找回, 找回来, 弄回来, 捞回来, 救回来, 误删, 删错, 手滑, 不小心, 拿回来, undo that, didn't mean to, want it back, bring it back, get it back, resurrect, oops, 还能找回, 恢复下, 要回来]
    via: [update]
  rollback:
    writes: true
    label: {zh: 回滚, en: Roll back}
    template: {zh: "用于回滚{resource}", en: "Use it to roll back {resource}"}
    verbs: [rollback, revert, undo, 回滚, 回退]
    wording: [roll back, go back to, previous version, back out, the way it was, downgrade, 退回, 退到, 改回去, 回到, 上个版本, 上一版, 撤回去, 倒回, 退版本, 还原到]
    via: [restore, update]
  close:
    writes: true
    label: {zh: 关闭, en: Close}
    template: {zh: "用于关闭{resource}", en: "Use it to close {resource}"}
    verbs: [close, resolve, 关闭, 解决, 关单]
    wording: [close out, shut, wrap up, fixed, solved, done with, won't fix, 关掉, 关了, 结了, 结掉, 结单, 结案, 修好了, 解决了, 处理好了, 不用跟了, close it out, sorted, no longer an issue, put to bed, 可以关, 已解决, 没事了]
    via: [update]
  open:
    writes: true
    label: {zh: 打开, en: Open}
    template: {zh: "用于打开{resource}", en: "Use it to open {resource}"}
    verbs: [open, reopen, 打开, 重新打开]
    wording: [open again, open back up, not fixed, came back, happening again, bring back, 重开, 再打开, 再开, 没解决, 又出现, 又复现, 关错了, 重启工单, 还没好]
    via: [update, create]
  subscribe:
    writes: true
    label: {zh: 订阅, en: Subscribe}
    template: {zh: "用于订阅{resource}", en: "Use it to subscribe to {resource}"}
    verbs: [subscribe, follow, watch, 订阅, 关注]
    wording: [keep me posted, notify me, keep an eye, get updates, sign up for, keep track, stay updated, 盯着, 盯一下, 通知我, 提醒我, 有动静, 追更, 跟踪, 粉一下, 订上]
    via: [create, add]
  unsubscribe:
    writes: true
    label: {zh: 取消订阅, en: Unsubscribe}
    template: {zh: "用于取消订阅{resource}", en: "Use it to unsubscribe from {resource}"}
    verbs: [unsubscribe, unfollow, unwatch, 退订, 取消订阅, 取消关注, 取关]
    wording: [stop following, stop watching, stop notifying, opt out, no more emails, stop getting, 不再关注, 不关注, 别再发, 别通知, 别推, 不想收, 不看了, 不追了, 别再推, 不订了]
    via: [delete, remove, cancel]
  like:
    writes: true
    label: {zh: 点赞收藏, en: Like}
    template: {zh: "用于点赞或收藏{resource}", en: "Use it to like or save {resource}"}
    verbs: [like, star, favorite, favourite, upvote, bookmark, 点赞, 收藏, vote, 投票]
    wording: [thumbs up, heart, love, save for later, plus one, give a star, 点个赞, 赞一下, 喜欢, 加星, 标星, 红心, 存起来, 顶一下, 收了, 马住]
    via: [add, create]
  unlike:
    writes: true
    label: {zh: 取消点赞收藏, en: Unlike}
    template: {zh: "用于取消点赞或收藏{resource}", en: "Use it to unlike or unsave {resource}"}
    verbs: [unlike, unstar, unfavorite, unsave, 取消点赞, 取消收藏]
    wording: [take back my like, no longer like, remove the star, don't like anymore, un-heart, 不喜欢了, 不收藏, 取消赞, 点错赞, 去掉星, 移出收藏, 取消星标, 撤回赞, 不想收藏, 取消喜欢]
    via: [remove, delete]
  invite:
    writes: true
    label: {zh: 邀请, en: Invite}
    template: {zh: "用于邀请{resource}", en: "Use it to invite {resource}"}
    verbs: [invite, 邀请]
    wording: [bring in, ask to join, get on board, loop in, pull in, onboard, 拉进, 拉人, 拉上, 叫上, 喊上, 请进, 请来, 约上, 拉进来, 邀]
    via: [add, create, send]
  join:
    writes: true
    label: {zh: 加入, en: Join}
    template: {zh: "用于加入{resource}", en: "Use it to join {resource}"}
    verbs: [join, enroll, enter, 加入, 报名, 参加]
    wording: [get in, hop in, count me in, take part, sign me up, become a member, 进群, 入群, 进去, 我也去, 算我一个, 参与, 入会, 加群, 入驻]
    via: [add, create]
  leave:
    writes: true
    label: {zh: 退出, en: Leave}
    template: {zh: "用于退出{resource}", en: "Use it to leave {resource}"}
    verbs: [leave, quit, exit, 退出, 离开]
    wording: [get out, drop out, step out, count me out, remove me, walk away, 退群, 退了, 退会, 不待了, 不参加, 不想待, 闪人, 把我移, 退组, 不跟了]
    via: [remove, delete]
  grant:
    writes: true
    label: {zh: 授权, en: Grant}
    template: {zh: "用于授予{resource}", en: "Use it to grant {resource}"}
    verbs: [grant, authorize, permit, 授权, 授予, 赋予, 赋权]
    wording: [give access, allow, let, make admin, entitle, open up to, 给权限, 开权限, 加权限, 允许, 让他能, 让她能, 放权, 开放给, 设为管理, hook up with access, needs access, let them in, should be able to, 开个权限, 给他开, 给她开, 能访问]
    via: [add, create, assign, update]
  revoke:
    writes: true
    label: {zh: 收回, en: Revoke}
    template: {zh: "用于收回{resource}", en: "Use it to revoke {resource}"}
    verbs: [revoke, deauthorize, invalidate, expire, 吊销, 收回, 取消授权, 回收]
    wording: [take away, cut off, pull access, no longer allow, take back, leaked, compromised, 收掉, 撤掉, 撤销, 废掉, 作废, 失效, 不让, 泄露, 去掉权限, 下掉, lock out, shouldn't have access, pull their, strip access, cut access, 收权限, 不该能看, 别让他进]
    via: [delete, remove]
  pay:
    writes: true
    label: {zh: 支付, en: Pay}
    template: {zh: "用于支付{resource}", en: "Use it to pay {resource}"}
    verbs: [pay, prepay, checkout, settle, 支付, 付款, 结算, 缴费, 扣款, recharge, topup, deduct, buy, 充值, 提现, 转账, 购买, 下单]
    wording: [paid, charge, check out, settle up, foot the bill, collect money, 付钱, 给钱, 交钱, 结账, 买单, 付了, 付一下, 交费, 打款, 扣钱, 收钱, 刷卡, pony up, square up, pay up, pay off, cover the, 把钱付, 结一下, 缴一下, 付掉]
    via: [create]
  refund:
    writes: true
    label: {zh: 退款, en: Refund}
    template: {zh: "用于退款{resource}", en: "Use it to refund {resource}"}
    verbs: [refund, 退款, 退费]
    wording: [money back, give back, pay back, reimburse, overcharged, charged twice, 退钱, 钱退, 退给, 退回去, 还钱, 返还, 多收, 多扣, 原路退, give their money, make them whole, reverse the charge, comp, 退他钱, 把钱还, 退差价]
    via: [create, cancel]
  login:
    writes: true
    label: {zh: 登录, en: Log in}
    template: {zh: "用于登录{resource}", en: "Use it to log in to {resource}"}
    verbs: [login, signin, logon, authenticate, 登录, 登陆, 登入]
    wording: [log in, sign in, log on, get in, get into my account, 登上, 登一下, 登进, 上号, 进系统, 进后台, 扫码进, 登进去, 登个录, 进账号]
    via: [create]
  logout:
    writes: true
    label: {zh: 退出登录, en: Log out}
    template: {zh: "用于退出登录{resource}", en: "Use it to log out of {resource}"}
    verbs: [logout, signout, logoff, 登出, 退出登录, 注销登录, 强退]
    wording: [log out, sign out, log off, end session, kick off line, 下线, 退出账号, 退号, 踢下线, 退登, 注销, 换个号, 退出来, 退掉账号, 切账号]
    via: [delete]
  register:
    writes: true
    label: {zh: 注册, en: Register}
    template: {zh: "用于注册{resource}", en: "Use it to register {resource}"}
    verbs: [register, signup, 注册, 登记]
    wording: [sign up, open an account, new account, create an account, get an account, 开户, 开个号, 开账号, 建账号, 办个号, 申请账号, 新用户, 新账号, 注册个, 入网]
    via: [create]
  verify:
    writes: true
    label: {zh: 验证, en: Verify}
    template: {zh: "用于验证{resource}", en: "Use it to verify {resource}"}
    verbs: [verify, validate, 验证, 校验, 核验, 核实, 核销]
    wording: [make sure, double check, is valid, legit, genuine, prove, correct, 验一下, 核对, 对不对, 真假, 真的假的, 有效吗, 合不合法, 有没有问题, 合规]
    via: [check]
  test:
    writes: true
    label: {zh: 测试, en: Test}
    template: {zh: "用于测试{resource}", en: "Use it to test {resource}"}
    verbs: [test, simulate, 测试, 调试, 模拟]
    wording: [try, try out, see if it works, smoke test, does it work, 试一下, 试试, 测一下, 测测, 通不通, 能不能用, 好不好使, 连得上, 试发, 验一验, 测下]
    via: [run, check]
  generate:
    writes: true
    label: {zh: 生成, en: Generate}
    template: {zh: "用于生成{resource}", en: "Use it to generate {resource}"}
    verbs: [generate, gen, render, 生成, 签发]
    wording: [produce, come up with, make me, whip up, churn out, auto create, 出一份, 出个, 出一张, 做一份, 产出, 画一, 自动写, 帮我写, 弄一份]
    via: [create]
  convert:
    writes: true
    label: {zh: 转换, en: Convert}
    template: {zh: "用于转换{resource}", en: "Use it to convert {resource}"}
    verbs: [convert, transform, transcode, translate, 转换, 转化, 转码, 翻译]
    wording: [turn into, change into, another format, make it a, into english, 转成, 转为, 变成, 换成, 换格式, 译成, 翻成, 换算, 转格式, 转一下]
    via: [create, update]
  clear:
    writes: true
    label: {zh: 清空, en: Clear}
    template: {zh: "用于清空{resource}", en: "Use it to clear {resource}"}
    verbs: [clear, clean, cleanup, purge, flush, prune, truncate, empty, wipe, 清空, 清除, 清理]
    wording: [clean up, clean out, wipe out, delete all, delete everything, free up, start fresh, 清掉, 清一下, 清了, 全删, 都删, 删光, 一个不留, 腾空间, 腾地方, 清干净]
    via: [delete, remove]
  install:
    writes: true
    label: {zh: 安装, en: Install}
    template: {zh: "用于安装{resource}", en: "Use it to install {resource}"}
    verbs: [install, setup, 安装]
    wording: [set up, put on, get it on, add the app, load up, 装上, 装个, 装一, 装到, 装下, 装好, 安上, 重装, 装起来, 装一下]
    via: [create, add]
  uninstall:
    writes: true
    label: {zh: 卸载, en: Uninstall}
    template: {zh: "用于卸载{resource}", en: "Use it to uninstall {resource}"}
    verbs: [uninstall, 卸载]
    wording: [take off, get rid of, rip out, remove the app, 卸了, 卸掉, 不装了, 拆掉, 拆了, 删应用, 卸下, 不想装, 移除应用, 删插件, take out]
    via: [delete, remove]
  upgrade:
    writes: true
    label: {zh: 升级, en: Upgrade}
    template: {zh: "用于升级{resource}", en: "Use it to upgrade {resource}"}
    verbs: [upgrade, promote, 升级, 晋级, 升配]
    wording: [newer version, latest version, bump, move up, higher tier, level up, 升到, 升一下, 升上去, 新版本, 换新版, 更高, 提一级, 升个级, 换高配]
    via: [update]
  scale:
    writes: true
    label: {zh: 扩缩容, en: Scale}
    template: {zh: "用于扩缩容{resource}", en: "Use it to scale {resource}"}
    verbs: [scale, resize, expand, shrink, 扩容, 缩容, 伸缩, 扩缩容]
    wording: [scale up, scale down, bigger, smaller, more replicas, more capacity, beef up, 加机器, 减机器, 多开几, 扩到, 缩到, 扛不住, 不够用, 加大, 加配, 降配]
    via: [update]
  pin:
    writes: true
    label: {zh: 置顶, en: Pin}
    template: {zh: "用于置顶{resource}", en: "Use it to pin {resource}"}
    verbs: [pin, sticky, 置顶, 固定]
    wording: [stick to the top, keep on top, at the top, feature, highlight, 钉住, 钉在, 钉一下, 放最上, 最上面, 顶上去, 放最前, 加精, 钉上, 挂顶上]
    via: [add, update]
  unpin:
    writes: true
    label: {zh: 取消置顶, en: Unpin}
    template: {zh: "用于取消置顶{resource}", en: "Use it to unpin {resource}"}
    verbs: [unpin, 取消置顶, 取消固定]
    wording: [unstick, off the top, no longer on top, stop featuring, 不置顶, 别置顶, 不用置顶, 撤下置顶, 从顶上, 别钉, 别放最上, 取消钉, 不用钉, 撤顶, no longer pinned]
    via: [remove, delete, update]
  mark:
    writes: true
    label: {zh: 标记, en: Mark}
    template: {zh: "用于标记{resource}", en: "Use it to mark {resource}"}
    verbs: [mark, flag, 标记, 标注, 打标, 已读]
    wording: [mark as, set as, treat as, tick, label as, note as, 标成, 标为, 标一下, 标上, 记为, 设为, 当作, 算作, 做个记号, 已读]
    via: [update, add]
  share:
    writes: true
    label: {zh: 分享, en: Share}
    template: {zh: "用于分享{resource}", en: "Use it to share {resource}"}
    verbs: [share, 分享, 共享]
    wording: [let see, give access, send a link, make visible, show to, open to, 发给, 给他看, 给她看, 给别人, 发链接, 一起看, 一起编辑, 开放给, 都能看, send them the link, let them view, pass around, 分给, 让他看, 让她看]
    via: [create, add, grant]
