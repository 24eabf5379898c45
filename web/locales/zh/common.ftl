### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### 简体中文。称读者为“你”，不用“他”或“她”。汉字与数字、拉丁字母、名字之间留一个空格。
### host 管理员 · organiser 组织者 · group 小组 · player 玩家（比赛中为“选手”）· bot 机器人
### lesson 课堂 · homework 作业 · exercise 练习题 · puzzle 战术题 · study 研习 · chapter 章节
### sign-in code 登录码 · join code 加入码 · card 登录卡 · seat 座位 · mute 禁言（自己不看为“屏蔽”）· block 封禁
### game 对局 · board 棋盘（比赛中为“台”）· round 轮 · tournament 比赛 · pairing 对阵、编排 · bye 轮空
### rating 等级分 · points 积分 · tie-break 破同分 · Swiss 瑞士制 · forfeit 弃权 · takeback 悔棋
### 王 后 车 象 马 兵 · check 将军 · checkmate 将杀 · stalemate 逼和 · draw 和棋 · pin 牵制 · fork 捉双
### variation 变着 · variant 变体 · position 局面 · pocket 口袋 · drop 放子 · snakes and ladders 蛇梯棋

text-direction = ltr
cancel = 取消
close = 关闭
save = 保存
delete = 删除
rename = 重命名
copy = 复制
print = 打印
back = 返回
done = 完成
name = 名称
person-name = 名字
try-again = 重试
back-to-start = 回到首页
loading = 加载中…
white = 白方
black = 黑方
ago-now = 刚刚
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前
accept = 接受
decline = 拒绝
add = 添加
show-more = 显示更多
looking = 查找中…
former-player = 已注销的玩家
someone = 某人
