# Monitoring and security. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
log: {same: [日志, syslog, 运行日志], cues: [what happened, error output, 报错, 输出, 打印了啥, 排查, tail, stdout, what it printed, grep, 看输出]}
metric: {same: [指标, 度量, measurements, 监控项], cues: [how busy, 监控数据, 曲线, spike, graphs, 飙高]}
monitor: {same: [监控, 监测, 监控器], cues: [keep an eye, 盯着, watch for, 盯一下]}
alert: {same: [alarm, 告警, 报警, 警报, 预警, 告警事件], cues: [warn me, page me, 一直响, 提醒我, going off, got paged, noisy, 告警风暴, is firing, still firing]}
alert rule: {same: [告警规则, 报警规则, alert policy, alarm rule, 告警策略], cues: [超过就, 超了通知, tell me when, let me know if, 一旦]}
threshold: {same: [阈值, 阀值], cues: [goes above, 超过, 低于, exceeds, drops below, 超标]}
incident: {same: [outage, 故障, 事故, 线上故障], cues: [down, 挂了, 宕机, 出事, on fire, sev1, is down, 炸了, 崩了]}
on-call: {same: [oncall, 值班, 值班表], cues: [who to page, 找谁, 今晚谁, who has the pager, who's covering, 轮到谁]}
health: {same: [health check, healthz, liveness, 健康检查, 健康, readiness, healthcheck, 探活], cues: [is it up, alive, still working, 活着, 正常吗, 挂没挂, up and running, everything ok, 还好吗]}
uptime: {same: [可用率, 在线时长, 运行时间], cues: [跑了多久, nines, been up, 稳定性]}
heartbeat: {same: [心跳], cues: [last seen, 最后上报]}
latency: {same: [response time, 延迟, 响应时间, p99, p95, 时延], cues: [slow, 很慢, 太慢, 卡顿, laggy, sluggish, takes forever, 转圈]}
performance: {same: [perf, 性能], cues: [slow, 快不快, 变慢, bottleneck, 瓶颈]}
throughput: {same: [qps, tps, 吞吐量, rps], cues: [每秒, per second, 并发]}
trace: {same: [span, 链路, 调用链, apm, 链路追踪], cues: [慢在哪, where the time goes, 卡在哪个服务]}
stack trace: {same: [traceback, 调用栈, 堆栈, stacktrace, backtrace], cues: [which line, 哪行报错]}
crash: {same: [崩溃, crash report], cues: [闪退, force close, keeps dying, segfault, 老崩]}
mute window: {same: [silence, downtime, 静默, 维护窗口, maintenance window], cues: [stop paging, 别报了, 别响, shut it up, during the deploy, 屏蔽告警]}
status page: {same: [状态页, statuspage], cues: [tell customers it's down, 对外公告]}
slo: {same: [error budget, 服务目标, sli], cues: [burn rate, 达标率]}
anomaly: {same: [outlier, 异常检测, 异常点], cues: [unusual, 不正常, 不对劲, weird, looks off, 突增, 突降]}
diagnostic: {same: [diagnosis, debug, 诊断], cues: [排查, 查原因, troubleshoot]}
vulnerability: {same: [vuln, cve, advisory, 漏洞, 安全公告, 弱点], cues: [security hole, insecure, 安全隐患, 不安全, exploit, unpatched, 高危]}
security: {same: [安全], cues: [is it safe, 安不安全]}
scan: {same: [扫描], cues: [扫一遍, 扫一下, sweep for]}
threat: {same: [attack, 威胁, 攻击, ioc], cues: [hacked, 被黑, 入侵, malicious, ddos, 被打]}
malware: {same: [virus, 恶意软件, 病毒, 木马, ransomware, trojan], cues: [中毒, infected, 勒索]}
compliance: {same: [合规, 合规检查], cues: [等保, auditor, soc2, 过审计]}
encryption: {same: [加密], cues: [密文, ciphertext]}
decryption: {same: [解密], cues: [明文, plaintext]}
signature: {same: [sign, 签名, 签署], cues: [签字, 签个字, sign it]}
hash: {same: [checksum, digest, 哈希, 校验和], cues: [md5, sha256]}
quarantine: {same: [isolate, 隔离], cues: [cut it off the network, 断网]}
leak: {same: [breach, 泄露, 泄漏], cues: [exposed, 暴露, pwned, got out, 外泄]}
masking: {same: [redact, 脱敏], cues: [打码, hide personal, 星号]}
postmortem: {same: [post-mortem, 复盘, 事故报告, rca, root cause, 根因], cues: [lessons learned, 事后总结]}
escalation policy: {same: [升级策略], cues: [nobody answers, 没人接]}
notification channel: {same: [contact point, 通知渠道, 通知方式], cues: [where alerts go, 发到哪]}
synthetic test: {same: [synthetics, uptime check, 拨测], cues: [ping my site, 探测网站]}
error rate: {same: [错误率], cues: ["5xx", "500s", 失败率]}
real user monitoring: {same: [rum, 前端监控], cues: [page load, 白屏]}
session replay: {same: [会话回放], cues: [what the user did, 用户怎么操作]}
code profiling: {same: [flame graph, 火焰图, 性能剖析, cpu profile], cues: [hot path, 吃cpu]}
service map: {same: [topology, 拓扑], cues: [what calls what, 调用关系]}
runbook: {same: [playbook, 预案], cues: [what to do when, 处置步骤]}
collector: {same: [exporter, 采集器, 探针], cues: [not reporting, 没上报]}
sample rate: {same: [采样率], cues: [全量采]}
source map: {same: [sourcemap], cues: [minified, 混淆]}
on-call override: {same: [替班, 代班], cues: [take my shift, 顶班]}
security finding: {same: [finding, 安全发现, 风险项], cues: [misconfigured, 隐患]}
remediation: {same: [修复建议, 整改], cues: [how to fix, 怎么修]}
false positive: {same: [误报], cues: [not a real, 不是问题]}
sbom: {same: [软件物料清单], cues: [what libraries, 用了哪些组件]}
secret scanning: {same: [密钥扫描], cues: [committed a key, 密码提交]}
penetration test: {same: [pentest, 渗透测试], cues: [red team, 攻防]}
load test: {same: [stress test, 压测], cues: [how much can it take, 扛多少]}
ip reputation: {same: [threat intel, 威胁情报], cues: [is this ip bad, 恶意ip]}
