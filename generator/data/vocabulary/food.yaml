# Food and dining. Model-written from general knowledge.
# same: names for the thing itself. cues: words in a request that imply it.
restaurant: {same: [eatery, 餐厅, 饭店, 餐馆], cues: [place to eat, 吃饭, 馆子, 去哪吃]}
dish: {same: [menu item, 菜品, 菜肴], cues: [这道菜, 点菜, 招牌菜]}
food menu: {same: [菜单, 餐单], cues: [有啥吃的]}
recipe: {same: [菜谱, 食谱, 配方], cues: [how to cook, how to make, 怎么做, 做法]}
ingredient: {same: [食材, 配料, 成分], cues: [in the fridge, 放什么, 用什么做]}
nutrition: {same: [nutrient, 营养], cues: [protein, 蛋白质, 脂肪, 碳水]}
cuisine: {same: [菜系], cues: [川菜, 西餐, 日料]}
diet: {same: [dietary, 饮食, 膳食], cues: [vegan, vegetarian, 素食, 减脂, 忌口]}
meal: {same: [餐食, 餐点], cues: [breakfast, lunch, dinner, 早餐, 午饭, 晚饭]}
meal plan: {same: [膳食计划, 饮食计划], cues: [这周吃什么]}
takeout: {same: [takeaway, food delivery, 外卖], cues: [点个餐, 送餐]}
dining table: {same: [桌台, 餐桌, 桌位], cues: [订桌, 包间, 几号桌]}
drink: {same: [beverage, 饮品, 饮料], cues: [coffee, 咖啡, 奶茶, 喝的]}
wine: {same: [beer, cocktail, 酒水, 葡萄酒, 啤酒], cues: [配什么酒]}
topping: {same: [modifier, 加料, 口味], cues: [少糖, 不要辣]}
serving: {same: [portion, 份量, 分量], cues: [几人份]}
kitchen: {same: [厨房, 后厨], cues: [出餐]}
grocery: {same: [食品杂货, 生鲜], cues: [买菜]}
shopping list: {same: [购物清单], cues: [要买的]}
food: {same: [食物, 食品, 美食], cues: [吃的, 好吃]}
substitute: {same: [replacement, 替代品], cues: [instead of, 代替]}
cooking step: {same: [cooking instruction, 烹饪步骤, 做法], cues: [先放什么]}
cooking time: {same: [prep time, 烹饪时间], cues: [煮多久, 快手菜]}
dessert: {same: [snack, 甜品, 零食, 小吃], cues: [甜的]}
set meal: {same: [套餐], cues: [双人餐]}
dine-in: {same: [dine in, 堂食], cues: [在店里吃]}
shelf life: {same: [best before, 保质期], cues: [还能吃吗]}
