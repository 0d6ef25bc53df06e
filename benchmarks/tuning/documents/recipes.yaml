# A model-written document of an invented API. Its requests are model-labelled.
openapi: 3.0.3
info: {title: Common Table API, description: 'Recipes, cooks, restaurants and meal planning.', version: '1.0'}
servers:
- {url: 'https://recipes.example.com/v1'}
paths:
  /search:
    get:
      operationId: search
      tags: [Search]
      summary: Search
      description: Find recipes, cooks, restaurants, ingredients, cuisines or collections by name.
      parameters:
      - name: q
        in: query
        required: true
        schema: {type: string}
      - name: type
        in: query
        required: true
        schema:
          type: string
          enum: [recipe, cook, restaurant, ingredient, cuisine, collection]
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/SearchResult'}
                  total: {type: integer}
  /recipes/{recipe_id}:
    get:
      operationId: getRecipe
      tags: [Recipes]
      summary: Get recipe
      description: Servings, difficulty and total time.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recipe'}
  /recipes/{recipe_id}/ingredients:
    get:
      operationId: getRecipeIngredients
      tags: [Recipes]
      summary: Recipe ingredients
      description: Ingredients with quantities.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: servings
        in: query
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Ingredient'}
                  total: {type: integer}
  /recipes/{recipe_id}/steps:
    get:
      operationId: getRecipeSteps
      tags: [Recipes]
      summary: Recipe steps
      description: Preparation instructions in order.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Step'}
                  total: {type: integer}
  /recipes/{recipe_id}/nutrition:
    get:
      operationId: getRecipeNutrition
      tags: [Recipes]
      summary: Recipe nutrition
      description: Calories and nutrients per serving.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Nutrition'}
  /recipes/{recipe_id}/reviews:
    get:
      operationId: getRecipeReviews
      tags: [Recipes]
      summary: Recipe reviews
      description: Ratings and comments from home cooks.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Review'}
                  total: {type: integer}
    post:
      operationId: reviewRecipe
      tags: [Recipes]
      summary: Review recipe
      description: Rate and comment on a recipe.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rating]
              properties:
                rating: {type: integer}
                text: {type: string}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
  /recipes/{recipe_id}/photos:
    get:
      operationId: getRecipePhotos
      tags: [Recipes]
      summary: Recipe photos
      description: Pictures of the finished dish.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Image'}
                  total: {type: integer}
  /recipes/{recipe_id}/videos:
    get:
      operationId: getRecipeVideos
      tags: [Recipes]
      summary: Recipe videos
      description: Filmed demonstrations.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Video'}
                  total: {type: integer}
  /recipes/{recipe_id}/similar:
    get:
      operationId: getSimilarRecipes
      tags: [Recipes]
      summary: Similar recipes
      description: Recipes with related flavours.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /recipes/{recipe_id}/equipment:
    get:
      operationId: getRecipeEquipment
      tags: [Recipes]
      summary: Recipe equipment
      description: Pans and tools required.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Equipment'}
                  total: {type: integer}
  /recipes/{recipe_id}/pairings:
    get:
      operationId: getDrinkPairings
      tags: [Recipes]
      summary: Drink pairings
      description: Wines and other drinks to serve.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Drink'}
                  total: {type: integer}
  /recipes/{recipe_id}/allergens:
    get:
      operationId: getRecipeAllergens
      tags: [Recipes]
      summary: Recipe allergens
      description: Allergens present in a recipe.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Allergen'}
                  total: {type: integer}
  /recipes/{recipe_id}/cook:
    get:
      operationId: getRecipeAuthor
      tags: [Recipes]
      summary: Recipe author
      description: The cook who created a recipe.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Cook'}
  /recipes/popular:
    get:
      operationId: getPopularRecipes
      tags: [Recipes]
      summary: Popular recipes
      description: The most cooked recipes this week.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /recipes/newest:
    get:
      operationId: getNewestRecipes
      tags: [Recipes]
      summary: Newest recipes
      description: Recently published recipes.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /recipes/top-rated:
    get:
      operationId: getTopRatedRecipes
      tags: [Recipes]
      summary: Top rated recipes
      description: Recipes ranked by rating.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /recipes/random:
    get:
      operationId: getRandomRecipe
      tags: [Recipes]
      summary: Random recipe
      description: One recipe chosen at random.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recipe'}
  /cooks/{cook_id}:
    get:
      operationId: getCook
      tags: [Cooks]
      summary: Get cook
      description: Biography of a cook.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Cook'}
  /cooks/{cook_id}/recipes:
    get:
      operationId: getCookRecipes
      tags: [Cooks]
      summary: Cook recipes
      description: Recipes by a cook.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      - name: sort
        in: query
        schema: {type: string}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /cooks/{cook_id}/restaurants:
    get:
      operationId: getCookRestaurants
      tags: [Cooks]
      summary: Cook restaurants
      description: Restaurants run by a cook.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Restaurant'}
                  total: {type: integer}
  /cooks/{cook_id}/cookbooks:
    get:
      operationId: getCookBooks
      tags: [Cooks]
      summary: Cook books
      description: Cookbooks written by a cook.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Cookbook'}
                  total: {type: integer}
  /cooks/{cook_id}/awards:
    get:
      operationId: getCookAwards
      tags: [Cooks]
      summary: Cook awards
      description: Honours received by a cook.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Award'}
                  total: {type: integer}
  /cooks/{cook_id}/videos:
    get:
      operationId: getCookVideos
      tags: [Cooks]
      summary: Cook videos
      description: Shows and lessons by a cook.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Video'}
                  total: {type: integer}
  /cooks/popular:
    get:
      operationId: getPopularCooks
      tags: [Cooks]
      summary: Popular cooks
      description: Cooks ranked by followers.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Cook'}
                  total: {type: integer}
  /restaurants/{restaurant_id}:
    get:
      operationId: getRestaurant
      tags: [Restaurants]
      summary: Get restaurant
      description: Address, phone and price range.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Restaurant'}
  /restaurants/{restaurant_id}/menus:
    get:
      operationId: getRestaurantMenus
      tags: [Restaurants]
      summary: Restaurant menus
      description: Menus offered, such as lunch or tasting.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Menu'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/hours:
    get:
      operationId: getOpeningHours
      tags: [Restaurants]
      summary: Opening hours
      description: Weekly opening times.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Hours'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/reviews:
    get:
      operationId: getRestaurantReviews
      tags: [Restaurants]
      summary: Restaurant reviews
      description: Ratings and comments from diners.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Review'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/photos:
    get:
      operationId: getRestaurantPhotos
      tags: [Restaurants]
      summary: Restaurant photos
      description: Pictures of the premises.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Image'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/cooks:
    get:
      operationId: getRestaurantCooks
      tags: [Restaurants]
      summary: Restaurant cooks
      description: Chefs leading the kitchen.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Cook'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/awards:
    get:
      operationId: getRestaurantAwards
      tags: [Restaurants]
      summary: Restaurant awards
      description: Stars and other distinctions.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Award'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/availability:
    get:
      operationId: getTableAvailability
      tags: [Restaurants]
      summary: Table availability
      description: Free tables on a date.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      - name: date
        in: query
        schema: {type: string}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Slot'}
                  total: {type: integer}
  /restaurants/{restaurant_id}/reservations:
    post:
      operationId: createReservation
      tags: [Restaurants]
      summary: Create reservation
      description: Book a table.
      parameters:
      - name: restaurant_id
        in: path
        required: true
        schema: {type: integer}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [time, guests]
              properties:
                time: {type: string}
                guests: {type: integer}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reservation'}
  /restaurants/top-rated:
    get:
      operationId: getTopRatedRestaurants
      tags: [Restaurants]
      summary: Top rated restaurants
      description: Restaurants ranked by rating.
      parameters:
      - name: city
        in: query
        schema: {type: string}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Restaurant'}
                  total: {type: integer}
  /restaurants/newest:
    get:
      operationId: getNewRestaurants
      tags: [Restaurants]
      summary: New restaurants
      description: Recent openings.
      parameters:
      - name: city
        in: query
        schema: {type: string}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Restaurant'}
                  total: {type: integer}
  /menus/{menu_id}/dishes:
    get:
      operationId: getMenuDishes
      tags: [Menus]
      summary: Menu dishes
      description: Dishes and prices on a menu.
      parameters:
      - name: menu_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Dish'}
                  total: {type: integer}
  /ingredients/{ingredient_id}:
    get:
      operationId: getIngredient
      tags: [Ingredients]
      summary: Get ingredient
      description: Description and origin.
      parameters:
      - name: ingredient_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Ingredient'}
  /ingredients/{ingredient_id}/recipes:
    get:
      operationId: getIngredientRecipes
      tags: [Ingredients]
      summary: Ingredient recipes
      description: Recipes using an ingredient.
      parameters:
      - name: ingredient_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /ingredients/{ingredient_id}/substitutes:
    get:
      operationId: getIngredientSubstitutes
      tags: [Ingredients]
      summary: Ingredient substitutes
      description: Replacements and their ratios.
      parameters:
      - name: ingredient_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Ingredient'}
                  total: {type: integer}
  /ingredients/{ingredient_id}/nutrition:
    get:
      operationId: getIngredientNutrition
      tags: [Ingredients]
      summary: Ingredient nutrition
      description: Nutrients per 100 grams.
      parameters:
      - name: ingredient_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Nutrition'}
  /ingredients/{ingredient_id}/seasonality:
    get:
      operationId: getIngredientSeasonality
      tags: [Ingredients]
      summary: Ingredient seasonality
      description: Peak months by region.
      parameters:
      - name: ingredient_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Season'}
  /ingredients/{ingredient_id}/storage:
    get:
      operationId: getStorageAdvice
      tags: [Ingredients]
      summary: Storage advice
      description: Shelf life and how to store.
      parameters:
      - name: ingredient_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Tip'}
                  total: {type: integer}
  /ingredients/in-season:
    get:
      operationId: getSeasonalIngredients
      tags: [Ingredients]
      summary: Seasonal ingredients
      description: Produce at its peak this month.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Ingredient'}
                  total: {type: integer}
  /cuisines/{cuisine_id}:
    get:
      operationId: getCuisine
      tags: [Cuisines]
      summary: Get cuisine
      description: History and character of a cuisine.
      parameters:
      - name: cuisine_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Cuisine'}
  /cuisines/{cuisine_id}/recipes:
    get:
      operationId: getCuisineRecipes
      tags: [Cuisines]
      summary: Cuisine recipes
      description: Typical recipes of a cuisine.
      parameters:
      - name: cuisine_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /cuisines/{cuisine_id}/restaurants:
    get:
      operationId: getCuisineRestaurants
      tags: [Cuisines]
      summary: Cuisine restaurants
      description: Restaurants serving a cuisine.
      parameters:
      - name: cuisine_id
        in: path
        required: true
        schema: {type: integer}
      - name: city
        in: query
        schema: {type: string}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Restaurant'}
                  total: {type: integer}
  /collections/{collection_id}/recipes:
    get:
      operationId: getCollectionRecipes
      tags: [Collections]
      summary: Collection recipes
      description: Recipes in an editorial collection.
      parameters:
      - name: collection_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /me:
    get:
      operationId: getProfile
      tags: [Me]
      summary: Get profile
      description: Your account and dietary preferences.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
  /me/favorites:
    get:
      operationId: listFavorites
      tags: [Me]
      summary: List favorites
      description: Recipes you have saved.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Recipe'}
                  total: {type: integer}
  /me/favorites/{recipe_id}:
    put:
      operationId: saveRecipe
      tags: [Me]
      summary: Save recipe
      description: Add a recipe to your favorites.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
    delete:
      operationId: unsaveRecipe
      tags: [Me]
      summary: Unsave recipe
      description: Remove a recipe from your favorites.
      parameters:
      - name: recipe_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
  /me/following/{cook_id}:
    put:
      operationId: followCook
      tags: [Me]
      summary: Follow cook
      description: Subscribe to a cook's new recipes.
      parameters:
      - name: cook_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
  /me/meal-plans:
    get:
      operationId: listMealPlans
      tags: [Me]
      summary: List meal plans
      description: Your meal plans.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/MealPlan'}
                  total: {type: integer}
    post:
      operationId: createMealPlan
      tags: [Me]
      summary: Create meal plan
      description: Start an empty plan.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
                start_date: {type: string}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MealPlan'}
  /me/meal-plans/{plan_id}:
    delete:
      operationId: deleteMealPlan
      tags: [Me]
      summary: Delete meal plan
      description: Remove a plan and its entries.
      parameters:
      - name: plan_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
  /me/meal-plans/{plan_id}/entries:
    get:
      operationId: getMealPlanEntries
      tags: [Me]
      summary: Meal plan entries
      description: Meals scheduled in a plan.
      parameters:
      - name: plan_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Entry'}
                  total: {type: integer}
    post:
      operationId: addMeal
      tags: [Me]
      summary: Add meal
      description: Schedule a recipe in a plan.
      parameters:
      - name: plan_id
        in: path
        required: true
        schema: {type: integer}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [recipe_id, date]
              properties:
                recipe_id: {type: integer}
                date: {type: string}
                meal: {type: string}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entry'}
  /me/meal-plans/{plan_id}/shopping-list:
    get:
      operationId: getShoppingList
      tags: [Me]
      summary: Shopping list
      description: Combined groceries for a plan.
      parameters:
      - name: plan_id
        in: path
        required: true
        schema: {type: integer}
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Item'}
                  total: {type: integer}
  /me/reservations:
    get:
      operationId: listReservations
      tags: [Me]
      summary: List reservations
      description: Your upcoming table bookings.
      parameters:
      - name: page
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items: {$ref: '#/components/schemas/Reservation'}
                  total: {type: integer}
  /me/reservations/{reservation_id}:
    delete:
      operationId: cancelReservation
      tags: [Me]
      summary: Cancel reservation
      description: Release a booked table.
      parameters:
      - name: reservation_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
components:
  schemas:
    SearchResult:
      type: object
      properties:
        id: {type: integer}
        type: {type: string}
        name: {type: string}
    Recipe:
      type: object
      properties:
        id: {type: integer}
        title: {type: string}
        servings: {type: integer}
        total_minutes: {type: integer}
    Ingredient:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        description: {type: string}
    Step:
      type: object
      properties:
        id: {type: integer}
        text: {type: string}
    Nutrition:
      type: object
      properties:
        calories: {type: integer}
        protein: {type: number}
        fat: {type: number}
    Review:
      type: object
      properties:
        id: {type: integer}
        text: {type: string}
        rating: {type: integer}
    Image:
      type: object
      properties:
        id: {type: integer}
        url: {type: string}
    Video:
      type: object
      properties:
        id: {type: integer}
        url: {type: string}
    Equipment:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
    Drink:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
    Allergen:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
    Cook:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        bio: {type: string}
    Restaurant:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        address: {type: string}
        phone: {type: string}
    Cookbook:
      type: object
      properties:
        id: {type: integer}
        title: {type: string}
        year: {type: integer}
    Award:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        year: {type: integer}
    Menu:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
    Hours:
      type: object
      properties:
        day: {type: string}
        opens: {type: string}
        closes: {type: string}
    Slot:
      type: object
      properties:
        id: {type: integer}
        time: {type: string}
    Reservation:
      type: object
      properties:
        id: {type: integer}
        restaurant_id: {type: integer}
        time: {type: string}
    Dish:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        price: {type: number}
    Season:
      type: object
      properties:
        months: {type: string}
    Tip:
      type: object
      properties:
        id: {type: integer}
        text: {type: string}
    Cuisine:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        description: {type: string}
    User:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        diet: {type: string}
    MealPlan:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        start_date: {type: string}
    Entry:
      type: object
      properties:
        id: {type: integer}
        recipe_id: {type: integer}
        date: {type: string}
        meal: {type: string}
    Item:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        quantity: {type: string}
