# Food and dining. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
restaurant: {same: [eatery, 餐厅, 饭店, 餐馆, diner, cafe, bistro], cues: [place to eat, 吃饭, 馆子, 去哪吃, grab a bite, hungry, eat out, 饿了, 下馆子]}
dish: {same: [menu item, 菜品, 菜肴, entree, 菜式], cues: [这道菜, 点菜, 招牌菜, specials, 加个菜, 沽清]}
food menu: {same: [菜单, 餐单], cues: [有啥吃的, what do they serve, 有什么菜]}
recipe: {same: [菜谱, 食谱, 配方], cues: [how to cook, how to make, 怎么做, 做法, what can i make, bake, cook, 咋做, 做点啥]}
ingredient: {same: [食材, 配料, 成分, 用料], cues: [in the fridge, 放什么, 用什么做, what goes in, leftover, 冰箱里]}
nutrition: {same: [nutrient, 营养, macros, nutrition facts], cues: [protein, 蛋白质, 脂肪, 碳水, carbs, how healthy, 含糖]}
cuisine: {same: [菜系], cues: [川菜, 西餐, 日料, italian, mexican, thai, 粤菜, 口味]}
diet: {same: [dietary, 饮食, 膳食], cues: [vegan, vegetarian, 素食, 减脂, 忌口, keto, gluten free, halal, low carb, 清真, 低卡]}
meal: {same: [餐食, 餐点], cues: [breakfast, lunch, dinner, 早餐, 午饭, 晚饭, brunch, supper, 夜宵, 吃了啥]}
meal plan: {same: [膳食计划, 饮食计划, mealplan], cues: [这周吃什么, meal prep, what to eat this week, 一周菜单]}
takeout: {same: [takeaway, food delivery, 外卖], cues: [点个餐, 送餐, order in, 叫个外卖]}
dining table: {same: [桌台, 餐桌, 桌位, table reservation], cues: [订桌, 包间, 几号桌, table for, party of, 翻台, 开台]}
drink: {same: [beverage, 饮品, 饮料], cues: [coffee, 咖啡, 奶茶, 喝的, latte, tea, juice, thirsty, 喝点]}
wine: {same: [beer, cocktail, 酒水, 葡萄酒, 啤酒, liquor], cues: [配什么酒, pairs with, booze, 白酒]}
extra topping: {same: [加料, 口味, 加配料, menu modifier, pizza topping], cues: [少糖, 不要辣, extra cheese, no onions, 少冰]}
serving size: {same: [portion, 份量, 分量], cues: [几人份, feeds, 几个人吃, per serving, how many servings]}
kitchen: {same: [厨房, 后厨], cues: [出餐, back of house]}
grocery: {same: [食品杂货, 生鲜], cues: [买菜, supermarket, 超市]}
shopping list: {same: [购物清单, grocery list], cues: [要买的, need to buy, 采买]}
food: {same: [食物, 食品, 美食], cues: [吃的, 好吃, something to eat]}
substitute: {same: [replacement, 替代品], cues: [instead of, 代替, ran out of, 没有的话]}
cooking step: {same: [cooking instruction, 烹饪步骤, 做法], cues: [先放什么, walk me through, 下一步放]}
cooking time: {same: [prep time, 烹饪时间], cues: [煮多久, 快手菜, quick dinner, how long to cook]}
dessert: {same: [snack, 甜品, 零食, 小吃], cues: [甜的, sweet tooth, cake, 蛋糕]}
set meal: {same: [套餐], cues: [双人餐, meal deal]}
dine-in: {same: [堂食], cues: [在店里吃, eat in]}
shelf life: {same: [best before, 保质期], cues: [还能吃吗, gone bad, use by]}
pantry: {same: [储藏室, 食材库存], cues: [have at home, 家里有啥]}
cookware: {same: [厨具], cues: [air fryer, oven, 烤箱]}
kitchen ticket: {same: [后厨单], cues: [rush the order, 催菜]}
queue number: {same: [取号, 排号, 叫号], cues: [how long is the wait, 前面几桌]}
delivery zone: {same: [delivery area, 配送范围], cues: [do you deliver, 送不送]}
minimum order: {same: [起送价], cues: [凑起送]}
service charge: {same: [服务费, 餐位费], cues: [打包费, cover charge]}
split bill: {same: [分单, aa制], cues: [go dutch, separate checks, 各付各]}
food safety: {same: [食品安全], cues: [hygiene, 卫生]}
catering: {same: [团餐, 宴会], cues: [feed the team, 订工作餐]}
spice level: {same: [辣度], cues: [how spicy, 微辣]}
waiter: {same: [waitress, 服务员], cues: [叫人点单]}
cash drawer: {same: [钱箱, 交班], cues: [end of day, 日结]}
food log: {same: [food diary, 饮食记录], cues: [i ate, i just had, 今天吃了]}
