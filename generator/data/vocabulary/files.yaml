# Files and documents. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
file: {same: [文件, 文件信息], cues: [pdf, 这份, 那份, docx, that thing i uploaded, 传的东西]}
folder: {same: [directory, dir, 文件夹, 目录, subfolder, 子目录], cues: [放在哪, organize into, 放一起, 哪个夹]}
document: {same: [doc, 文档, 文稿], cues: [write-up, 材料, 稿子, writeup, one pager, 那篇]}
attachment: {same: [附件, enclosure], cues: [附带, 带的文件, came with, paperclip, 随附]}
drive: {same: [网盘, 云盘, 云空间, cloud drive, shared drive, 云文档], cues: [盘里, my files]}
path: {same: [路径], cues: [where is the file, 放在哪]}
page: {same: [页面], cues: [这页, 那页, that page]}
wiki: {same: [维基, 百科, 知识库, wiki page], cues: [handbook, internal docs, 内部文档]}
spreadsheet: {same: [workbook, excel, 电子表格, 工作簿, 表格, xlsx, 在线表格], cues: [tracker, 那个表]}
worksheet: {same: [sheet, 工作表, sheet tab], cues: [页签, new tab, 分表]}
cell: {same: [单元格, cell range, 单元格区域], cues: [格子, 那一格, the value in]}
formula: {same: [公式], cues: [vlookup, 求和]}
presentation: {same: [slides, ppt, deck, 演示文稿, 幻灯片, slide deck, pptx], cues: [slideshow, 汇报材料]}
block: {same: [内容块, 文档块], cues: [paragraph, 段落]}
image: {same: [picture, photo, img, pic, 图片, 照片, 图像, photograph, 相片], cues: [这张图, 截图, 配图, 张图, snap, jpg, png, 图儿]}
thumbnail: {same: [缩略图, thumb], cues: [小图, small preview, 预览图]}
cover: {same: [封面], cues: [front image, 首图]}
compressed file: {same: [zip, tarball, archive, 压缩包, rar, gzip], cues: [打包下载, 解压, unzip, zip up, 压一下]}
share link: {same: [分享链接, 共享链接, 外链, sharelink, public link], cues: [anyone with the link, 发个链接, link i can send, 提取码]}
shared: {same: [共享, 分享], cues: [别人给我的, shared with me, 谁分享的]}
shortcut: {same: [快捷方式]}
bookmark: {same: [书签], cues: [记住位置, save my place]}
format: {same: [格式], cues: [as pdf, 什么格式]}
text: {same: [文本, 文字], cues: [纯文字]}
e-signature: {same: [esign, envelope, 电子签, 电子签名, esignature, signature request, 签署流程], cues: [get it signed, 签合同, 签字, out for signature, sign here, 发起签署]}
signer: {same: [signatory, 签署人, 签署方], cues: [谁没签, who hasn't signed, 谁来签]}
multipart upload: {same: [resumable upload, 分片上传, 断点续传], cues: [large file, 大文件]}
presigned url: {same: [signed url, 预签名, 临时链接, presign, upload url, download url, 下载链接], cues: [直传, expiring link, 临时地址]}
outline: {same: [table of contents, toc, 大纲], cues: [headings, 目录结构]}
font: {same: [字体], cues: [字号, typeface, bold]}
whiteboard: {same: [canvas, 白板, 画布], cues: [sticky notes, 画板]}
screenshot: {same: [截图, 截屏, screen capture, screengrab], cues: [截个图, grab the screen]}
file version: {same: [version history, 历史版本, 文件版本], cues: [earlier draft, overwrote, 被覆盖]}
file request: {same: [文件收集], cues: [collect files, 收文件]}
file lock: {same: [文件锁], cues: [someone is editing, 别人在编辑]}
legal hold: {same: [法律保留], cues: [litigation, 诉讼保全]}
storage space: {same: [storage quota, 存储空间], cues: [running out of room, 网盘满]}
pivot table: {same: [透视表], cues: [cross tab, 交叉汇总]}
conditional format: {same: [条件格式], cues: [highlight cells, 标红]}
header footer: {same: [footer, 页眉, 页脚], cues: [page numbers, 页码]}
tracked change: {same: [修订模式, 修订记录], cues: [redline, 改动痕迹]}
file conversion: {same: [格式转换], cues: [to pdf, 转pdf, 转word]}
cropping: {same: [裁剪], cues: [trim the edges, 裁一下]}
compression: {same: [压缩], cues: [too big to send, 弄小点]}
mind map: {same: [mindmap, 思维导图, 脑图], cues: [brainstorm, 头脑风暴]}
diagram: {same: [flowchart, 流程图, 示意图], cues: [架构图]}
mime type: {same: [content type, file extension, 文件类型], cues: [后缀]}
media asset: {same: [media library, 素材库], cues: [brand assets, 图库]}
