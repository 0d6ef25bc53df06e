# Cloud, containers and networks. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
server: {same: [host, machine, 服务器, 主机, srv, bare metal, 物理机, 裸金属], cues: [机器, 机子, 那台, ssh into, 宿主机, that box, the box is]}
instance: {same: [实例], cues: [那台, 机器, 开一台, 这台机, that machine]}
virtual machine: {same: [vm, 虚拟机, 云主机, 云服务器, virtualmachine, vps, compute instance, 云实例], cues: [虚机, 开台机器, spin up a box, need a machine, 来台机器]}
container: {same: [容器], cues: [sidecar, exec into, 进容器]}
container image: {same: [image, 镜像, image tag, 容器镜像], cues: [base image, 打镜像, 拉镜像]}
pod: {same: [容器组], cues: [crashloop, 一直重启]}
cluster: {same: [集群], cues: [control plane, 控制面]}
node: {same: [节点, worker node, 工作节点], cues: [机器, cordon, drain, 驱逐, 排空]}
node pool: {same: [node group, 节点池, 节点组, nodepool, nodegroup], cues: [more workers, 加节点]}
namespace: {same: [ns, 命名空间, 名称空间]}
replica: {same: [replica set, 副本, 副本集, replicaset, 副本数], cues: [几个实例, 多开几个, how many copies, scale out, 扩几个]}
workload: {same: [工作负载], cues: [what's deployed, 跑的服务]}
autoscaling: {same: [autoscaler, auto scaling, 弹性伸缩, 自动扩缩, hpa, scaling group, 伸缩组], cues: [自动加机器, scale with load, 高峰自动]}
config map: {same: [configmap, 配置项, 配置字典], cues: [app config, 配置文件]}
volume: {same: [disk, block storage, 存储卷, 磁盘, 硬盘, 云盘, 数据卷, persistent volume, pv, 持久卷, 数据盘], cues: [out of space, 盘满, 加块盘, disk full, more space, 空间不够]}
snapshot: {same: [快照], cues: [point in time, 留个底, before i mess, freeze the disk, 打个快照]}
backup: {same: [备份, back up], cues: [in case, 备一份, 以防万一, 怕丢, just in case, safe copy, lose data, 留一份]}
storage: {same: [存储], cues: [space, 空间, 存东西]}
bucket: {same: [object storage, 存储桶, 对象存储, 桶, blob container, oss], cues: [static files, 存文件]}
region: {same: [地域, 区域], cues: [机房在哪, which geography, 哪个区]}
availability zone: {same: [zone, az, 可用区], cues: [which zone, 哪个区]}
data center: {same: [datacenter, 数据中心, 机房], cues: [colo, 哪个机房]}
network: {same: [net, 网络], cues: [连不上, 网不通, can't reach, connectivity, 不通]}
vpc: {same: [virtual network, private network, 私有网络, 专有网络, 虚拟网络], cues: [内网, isolated network]}
subnet: {same: [cidr, 子网, 网段, subnetwork, vswitch], cues: [address range, 地址段]}
ip address: {same: [ip, ip地址, ipv4, ipv6, 公网ip], cues: [公网地址, 外网地址, public address]}
static ip: {same: [floating ip, elastic ip, reserved ip, 弹性ip, 固定ip, 浮动ip, eip, public ip, 弹性公网], cues: [keeps changing, 固定地址]}
firewall: {same: [security group, 防火墙, 安全组, securitygroup, network acl, waf], cues: [open a port, block traffic, 开端口, 放行, 封ip, inbound rule, open port, lock down, 入站, 出站]}
port: {same: [端口], cues: [listening on, 监听]}
load balancer: {same: [lb, 负载均衡, loadbalancer, slb, elb, alb], cues: [spread traffic, 分流, 分摊流量, round robin, 分发请求]}
gateway: {same: [ingress, 网关], cues: [入口流量, entry point, front door]}
proxy: {same: [代理], cues: [转发, route through]}
domain: {same: [domain name, hostname, 域名, subdomain, fqdn, 子域名], cues: [网址, dot com, 二级域名]}
dns: {same: [dns record, cname, 域名解析, 解析记录, nameserver, record set, mx record, txt record], cues: [point to, 解析到, 指向, not resolving, 解析不了]}
certificate: {same: [cert, ssl, tls, 证书, x509, csr], cues: [https, 不安全提示, padlock, not secure, 小锁]}
cdn: {same: [content delivery, 内容分发], cues: [edge, 加速, 边缘, edge cache, 预热, 回源]}
vpn: {same: [tunnel, 隧道, 专线], cues: [连内网, connect from home]}
bandwidth: {same: [带宽], cues: [网速, mbps, 几兆]}
traffic: {same: [流量, egress, data transfer], cues: [访问量, hits, 出流量]}
network interface: {same: [nic, 网卡, 网络接口]}
cpu: {same: [processor, 处理器, vcpu], cues: [核数, 几核, cores, pegged, load average, 负载高]}
memory: {same: [ram, mem, 内存], cues: [oom, 爆内存, gigs, 吃内存, memory leak]}
gpu: {same: [显卡], cues: [算力, graphics card, cuda]}
instance type: {same: [flavor, machine type, 实例规格, 机型, machine size], cues: [多大配置, beefier, bigger box, 几核几g]}
function: {same: [serverless, 函数, 云函数, faas, cloud function], cues: [cold start, 冷启动]}
operating system: {same: [os, 操作系统], cues: [重装系统, which distro, reimage]}
os process: {same: [process, 进程], cues: [what's running, 在跑什么]}
command: {same: [cmd, shell, 命令, 指令], cues: [terminal, 终端, one liner, 敲个]}
script: {same: [脚本], cues: [automate this, 写段脚本]}
stack: {same: [资源栈, 堆栈], cues: [infrastructure as code, 资源编排]}
rate limit: {same: [throttle, ratelimit, 限流, 速率限制, 频率限制, 频控], cues: [too many requests, 调太快, 还能调几次, "429", 被限了]}
redirect: {same: [重定向, 跳转, url rewrite], cues: ["301", old url, 跳到新]}
connection: {same: [conn, 连接], cues: [连着, 连不上, can't connect, hooked up]}
failover: {same: [故障转移, 主备切换, switchover, disaster recovery, 灾备], cues: [容灾, 切到备, standby, 主库挂]}
volume claim: {same: [pvc, persistent volume claim, 存储声明], cues: [request storage, 申请存储]}
storage class: {same: [storageclass, 存储类, 存储类型], cues: [cold storage, 冷存储]}
stateful set: {same: [statefulset, 有状态副本集, 有状态应用], cues: [stable identity]}
daemon set: {same: [daemonset, 守护进程集], cues: [on every node, 每个节点都]}
taint: {same: [toleration, 污点, 容忍], cues: [keep pods off, 不调度]}
custom resource: {same: [crd, 自定义资源], cues: [operator]}
nat gateway: {same: [nat, snat, nat网关], cues: [reach the internet, 出公网]}
peering: {same: [对等连接], cues: [connect two networks, 网络互通]}
port listener: {same: [监听器, load balancer listener, http listener, tcp listener], cues: [listen on, 监听端口]}
target group: {same: [backend pool, upstream, 后端服务器, 目标组], cues: [behind the balancer, 摘流量]}
key pair: {same: [keypair, 密钥对], cues: [pem, 登录密钥]}
machine image: {same: [os image, 系统镜像], cues: [golden image, 装什么系统]}
lifecycle rule: {same: [lifecycle, retention policy, 生命周期, 保留策略], cues: [auto delete, how long to keep, 保留多久]}
cors: {same: [cross origin, 跨域], cues: [browser blocks, preflight, 浏览器拦]}
file system: {same: [filesystem, nfs, nas, 文件系统], cues: [shared disk, 共享盘]}
spot instance: {same: [preemptible, 竞价实例, 抢占式], cues: [cheap compute, 便宜机器]}
reserved instance: {same: [预留实例], cues: [commit for a year, 包年机器]}
service mesh: {same: [服务网格], cues: [canary traffic, 流量治理]}
service discovery: {same: [服务发现, 服务注册], cues: [registered services, 注册上没]}
circuit breaker: {same: [熔断, 降级], cues: [fail fast, 雪崩]}
resource group: {same: [resourcegroup, 资源组], cues: [归到一组]}
read replica: {same: [只读实例, 从库], cues: [offload reads, 读写分离]}
wifi: {same: [wlan, ssid, access point, 无线网], cues: [hotspot, 热点, 蹭网]}
vlan: {same: [虚拟局域网], cues: [tagged port]}
dhcp: {same: [地址分配], cues: [自动获取ip]}
