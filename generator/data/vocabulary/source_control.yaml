# Source hosting and CI/CD. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
repository: {same: [repo, 仓库, 代码库, 代码仓], cues: [codebase, 项目代码, 库里]}
branch: {same: [分支], cues: [主干, 拉个分支]}
commit: {same: [提交, 提交记录], cues: [who changed, pushed, 改了啥, 谁改的, 推的代码]}
pull request: {same: [pr, merge request, mr, 合并请求, 拉取请求], cues: [code review, 提的代码, 合进去, 合代码]}
code review: {same: [代码评审, 代码审查, 代码审核], cues: [look over, lgtm, 看下代码, 过一下代码]}
reviewer: {same: [评审人, 审查人, 审阅者], cues: [take a look, 找人看, 帮忙看]}
fork: {same: [复刻, 派生], cues: [my own copy, 叉一份]}
star: {same: [stargazer, starred, 星标, 加星], cues: [收藏, 点星]}
release: {same: [发行版, 发布版本, 发版], cues: [new version, 新版本, 出包]}
changelog: {same: [release note, 更新日志, 发布说明, 变更日志], cues: [what's new, 更新了啥]}
diff: {same: [patch, 差异, 补丁], cues: [what changed, 改动, 改了哪]}
conflict: {same: [冲突], cues: [can't merge, 合不了, 合不进]}
branch protection: {same: [protected branch, 分支保护, 保护分支], cues: [force push, 不让直接推, 禁止强推]}
contributor: {same: [贡献者], cues: [who worked on, 谁写过, 谁贡献]}
source code: {same: [源码, 源代码, 代码]}
snippet: {same: [代码片段, 片段], cues: [paste, 一段代码]}
readme: {same: [自述文件, 项目说明], cues: [项目介绍]}
blame: {same: [逐行追溯], cues: [who wrote this line, 这行谁写]}
pipeline: {same: [ci, ci/cd, 流水线, 持续集成], cues: [build, 构建, 跑挂了]}
workflow run: {same: [pipeline run, 运行记录, 工作流运行], cues: [ci failed, 跑的那次, 跑完没]}
build: {same: [构建, 编译], cues: [打包, 打个包]}
job: {same: [作业, 任务], cues: [跑的]}
step: {same: [步骤], cues: [哪一步]}
runner: {same: [build agent, executor, 执行器, 运行器, 构建机]}
artifact: {same: [artefact, 制品, 构建产物, 产物], cues: [build output, 打出来的包]}
deployment: {same: [部署], cues: [ship, go live, 上线, 发到线上]}
environment: {same: [env, 环境], cues: [staging, production, prod, 线上, 生产, 预发]}
variable: {same: [var, env var, 变量, 环境变量]}
software package: {same: [package, pkg, 软件包, 依赖包, 安装包], cues: [library, 类库]}
registry: {same: [镜像仓库, 制品库, 注册表, 注册中心]}
status check: {same: [check run, commit status, 状态检查], cues: [green, passing, 过没过, 绿了]}
coverage: {same: [覆盖率], cues: [测了多少]}
code scanning: {same: [static analysis, lint, 代码扫描, 静态分析], cues: [代码质量]}
submodule: {same: [子模块]}
cherry-pick: {same: [cherry pick, 拣选, 摘取提交], cues: [backport]}
rebase: {same: [变基]}
badge: {same: [徽章, 勋章]}
discussion: {same: [讨论, 讨论区], cues: [聊聊]}
