# Identity and access. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
user: {same: [usr, 用户, 使用者, enduser, 用户信息], cues: [someone, person, people, guy, 这个人, 某人, 同事, 这人, folks, teammate, new guy, 那个人, 小伙伴]}
account: {same: [acct, 账号, 账户, 帐号, 帐户, 账户信息], cues: [这个号, 开个号, my login, 销户]}
profile: {same: [个人资料, 个人信息, 资料, 个人主页, user profile, 个人档案], cues: [about me, bio, 个人中心, 签名, my details, my info, 我的信息]}
username: {same: [login name, 用户名, 登录名], cues: [handle, 账号名]}
nickname: {same: [display name, 昵称, 显示名], cues: [网名, screen name, go by]}
avatar: {same: [profile picture, profile photo, 头像, pfp, headshot], cues: [my picture, my photo, profile pic, 换头]}
password: {same: [passwd, pwd, passcode, 密码, 口令, pw, 登录密码], cues: [cannot log in, can't log in, locked out, 登不上, 登不进, 进不去, forgot my login, won't let me in, 改密]}
role: {same: [角色, userrole, 角色组], cues: [make admin, 身份, 设为管理, promote to, demote, make them, 当管理员]}
permission: {same: [perm, privilege, entitlement, 权限, 权限点, 权限项, 许可项], cues: [allowed to, can do, 能不能用, 能干啥, 没权, 看不到, 能操作, access denied, forbidden, "403", read only, not allowed, 越权, 无权]}
access: {same: [access control, acl, 访问, 访问控制, 访问权], cues: [who can, get into, 谁能进, 能不能进]}
member: {same: [membership, 成员, 组员, 团队成员], cues: [who is in, who's in, 都有谁, 拉进, 踢出, 哪些人, 几个人, 里的人, who's on, roster, belongs to, add to the team, 加人, 踢人]}
group: {same: [grp, 分组, 群组, 用户组, usergroup, user group], cues: [小组, 组里, 哪个组]}
team: {same: [团队, 小组, 工作组], cues: [squad, crew, 我们组, 队里, our folks, 我们队]}
organization: {same: [org, organisation, 组织, 机构, 组织信息], cues: [company, 公司, 单位, our whole company, 全公司]}
tenant: {same: [租户, realm, 多租户], cues: [客户公司, 入驻企业, customer org, 商户号]}
workspace: {same: [工作区, 工作空间, 空间], cues: [our space, 我们空间]}
administrator: {same: [admin, superuser, 管理员, 超管, sysadmin, super admin], cues: [in charge, 谁管, root access, 最高权限]}
guest: {same: [visitor, 访客, 游客], cues: [外人, 来访, outside user]}
collaborator: {same: [协作者, 合作者, 协作人, 协作成员], cues: [work with, who has access, 一起做, 一起开发, co-edit, outside contributor, 一起编辑]}
invitation: {same: [邀请, 邀请函, 邀请码, invite link, 邀请链接], cues: [ask to join, 拉人, 叫进来, hasn't accepted, never joined, 还没加入]}
token: {same: [令牌, 凭证], cues: [票据]}
access token: {same: [personal access token, pat, 访问令牌, accesstoken, jwt], cues: [bearer, token for scripts, 调接口用]}
refresh token: {same: [刷新令牌], cues: [stay logged in, 登录过期, 续登]}
api key: {same: [access key, app key, apikey, 接口密钥, 访问密钥, secret key, client secret, appsecret, aksk], cues: [调用凭证, key leaked, key泄露]}
key: {same: [密钥, 秘钥, 钥匙]}
secret: {same: [机密, 密钥, 保密字典], cues: [sensitive value, 敏感信息]}
credential: {same: [cred, 凭据, 凭证], cues: [账号密码, login details]}
session: {same: [会话, 登录态, login session], cues: [logged in, signed in, 登着, 在哪登录, other devices, sign out everywhere, 其他设备]}
authentication: {same: [auth, authn, 认证, 鉴权, 身份验证], cues: [log in, 登录]}
authorization: {same: [authz, oauth, consent, 授权], cues: [allow the app, 同意访问]}
single sign-on: {same: [sso, saml, oidc, 单点登录, 统一登录, single signon, federation], cues: [company login, 免登, 一次登录, log in with work, 企业登录]}
two-factor: {same: ["2fa", mfa, totp, multi factor, 双因素, 两步验证, 二次验证, 多因素, two step, second factor, 双重认证], cues: [authenticator, 动态口令, extra login step, 二次认证]}
verification code: {same: [otp, one time code, 验证码, 校验码, sms code, 短信验证码, 动态码], cues: [six digit, 短信码, 收不到码, text me a code, 发个码]}
captcha: {same: [图形验证码, 人机验证, 验证码], cues: [滑块, 看不清, not a robot, 拼图]}
recovery code: {same: [backup code, 恢复码, 备用码], cues: [lost my phone, 手机丢了]}
identity: {same: [身份], cues: [who is, 是谁]}
identity provider: {same: [idp, 身份提供商, 身份源, 认证源], cues: [corporate login, 企业账号源]}
identity verification: {same: [kyc, real name, 实名认证, 实名, 身份核验, id verification], cues: [prove who, 本人认证, selfie check, 刷脸认证]}
id card: {same: [national id, 身份证, 证件], cues: [证件号, photo id, driver's license]}
social login: {same: [第三方登录, 社交登录, 社交账号, oauth login], cues: [扫码登录, 快捷登录, sign in with, 第三方账号]}
service account: {same: [服务账号, 服务账户, serviceaccount, service principal], cues: [machine user, 机器账号, bot user, 程序用的号]}
ssh key: {same: [public key, deploy key, 公钥, ssh密钥, sshkey], cues: [免密, permission denied publickey, 免密登录]}
signing key: {same: [gpg key, 签名密钥], cues: [signed commit, 提交签名]}
directory service: {same: [ldap, 目录服务, 域账号], cues: [域控, domain controller]}
blocklist: {same: [blacklist, denylist, blocked, 黑名单, block list, ban list, 封禁名单], cues: [banned, 拉黑, 屏蔽了谁, 被封, who did i block, 封了谁]}
allowlist: {same: [whitelist, 白名单, allow list, trusted ip], cues: [let through, 放行, 只允许, only allow, 加白]}
online user: {same: [在线用户, 在线人数], cues: [who is online, 谁在线, 踢下线, 谁登着]}
phone number: {same: [phone, mobile, tel, 手机号, 电话, 手机, cellphone, msisdn, 电话号码], cues: [换号, 联系方式, cell number, their number, 换手机]}
gender: {same: [sex, 性别], cues: [男女, male or female]}
birthday: {same: [birth date, dob, 生日, 出生日期], cues: [how old, 多大了, 年龄]}
privacy: {same: [隐私], cues: [personal data, 不想让人看]}
impersonation: {same: [模拟登录, 代登录, sudo], cues: [log in as, 以他身份, see what they see, 切到他]}
seat: {same: [席位, 坐席, license seat], cues: [名额, paid users, 加人头]}
passkey: {same: [webauthn, 通行密钥], cues: [fingerprint, 指纹登录]}
oauth client: {same: [oauth app, client id, 应用凭证, 授权应用], cues: [redirect uri, 接入方]}
oauth scope: {same: [授权范围], cues: [what the app can, 能访问啥]}
role binding: {same: [rolebinding, role assignment, role mapping, 角色绑定, 角色分配], cues: [who has the role, 谁有这个角色]}
access request: {same: [权限申请], cues: [ask for access, 申请开通]}
access review: {same: [权限审查], cues: [who still needs, 权限盘点]}
user provisioning: {same: [scim, 账号同步], cues: [auto create accounts, 自动开号]}
magic link: {same: [passwordless, 免密链接], cues: [email me a link, 邮件登录]}
security question: {same: [密保], cues: [maiden name, 密保问题]}
trusted device: {same: [可信设备, 登录设备], cues: [remember this, 常用设备]}
account lockout: {same: [lockout, brute force, 账号锁定], cues: [too many attempts, 输错太多]}
linked account: {same: [linked identity, 账号绑定, 关联账号], cues: [connected accounts, 绑了哪些]}
email verification: {same: [邮箱验证], cues: [confirmation email, 激活邮件]}
password reset: {same: [重置密码, 找回密码], cues: [forgot password, 忘记密码]}
data erasure: {same: [gdpr, 账号注销], cues: [forget me, 删除个人数据]}
sub-account: {same: [subaccount, subuser, 子账号, 子账户], cues: [小号, child account]}
key vault: {same: [vault, kms, 密钥管理], cues: [store secrets, 存密码]}
