# A model-written document of an invented API. Its requests are model-labelled.
openapi: 3.0.3
info: {title: Touchline Football API, description: 'Competitions, clubs, players and match data.', version: '1.0'}
servers:
- {url: 'https://football.example.com/v1'}
paths:
  /leagues:
    get:
      operationId: listLeagues
      tags: [Leagues]
      summary: List leagues
      description: Leagues and cups, filtered by name or country.
      parameters:
      - name: name
        in: query
        schema: {type: string}
      - name: country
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
                    items: {$ref: '#/components/schemas/League'}
                  total: {type: integer}
  /teams:
    get:
      operationId: listTeams
      tags: [Teams]
      summary: List teams
      description: Clubs and national sides, filtered by name.
      parameters:
      - name: name
        in: query
        schema: {type: string}
      - name: country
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
                    items: {$ref: '#/components/schemas/Team'}
                  total: {type: integer}
  /players:
    get:
      operationId: listPlayers
      tags: [Players]
      summary: List players
      description: Players, filtered by name or nationality.
      parameters:
      - name: name
        in: query
        schema: {type: string}
      - name: nationality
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /coaches:
    get:
      operationId: listCoaches
      tags: [Coaches]
      summary: List coaches
      description: Coaches, filtered by name.
      parameters:
      - name: name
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
                    items: {$ref: '#/components/schemas/Coach'}
                  total: {type: integer}
  /venues:
    get:
      operationId: listVenues
      tags: [Venues]
      summary: List venues
      description: Stadiums, filtered by name or city.
      parameters:
      - name: name
        in: query
        schema: {type: string}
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
                    items: {$ref: '#/components/schemas/Venue'}
                  total: {type: integer}
  /referees:
    get:
      operationId: listReferees
      tags: [Referees]
      summary: List referees
      description: Match officials, filtered by name.
      parameters:
      - name: name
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
                    items: {$ref: '#/components/schemas/Referee'}
                  total: {type: integer}
  /leagues/{league_id}:
    get:
      operationId: getLeague
      tags: [Leagues]
      summary: Get league
      description: Country and format of a competition.
      parameters:
      - name: league_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/League'}
  /leagues/{league_id}/seasons:
    get:
      operationId: getLeagueSeasons
      tags: [Leagues]
      summary: League seasons
      description: All seasons of a competition.
      parameters:
      - name: league_id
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
                    items: {$ref: '#/components/schemas/Season'}
                  total: {type: integer}
  /leagues/{league_id}/teams:
    get:
      operationId: getLeagueTeams
      tags: [Leagues]
      summary: League teams
      description: Teams currently taking part.
      parameters:
      - name: league_id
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
                    items: {$ref: '#/components/schemas/Team'}
                  total: {type: integer}
  /leagues/{league_id}/standings:
    get:
      operationId: getCurrentStandings
      tags: [Leagues]
      summary: Current standings
      description: The table of the season in progress.
      parameters:
      - name: league_id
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
                    items: {$ref: '#/components/schemas/Standing'}
                  total: {type: integer}
  /leagues/{league_id}/fixtures:
    get:
      operationId: getLeagueFixtures
      tags: [Leagues]
      summary: League fixtures
      description: Upcoming matches in a competition.
      parameters:
      - name: league_id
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /leagues/{league_id}/champions:
    get:
      operationId: getLeagueChampions
      tags: [Leagues]
      summary: League champions
      description: Title winners by year.
      parameters:
      - name: league_id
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
                    items: {$ref: '#/components/schemas/Team'}
                  total: {type: integer}
  /leagues/{league_id}/news:
    get:
      operationId: getLeagueNews
      tags: [Leagues]
      summary: League news
      description: Articles about a competition.
      parameters:
      - name: league_id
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
                    items: {$ref: '#/components/schemas/Article'}
                  total: {type: integer}
  /seasons/{season_id}/standings:
    get:
      operationId: getSeasonStandings
      tags: [Seasons]
      summary: Season standings
      description: The final table of a past season.
      parameters:
      - name: season_id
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
                    items: {$ref: '#/components/schemas/Standing'}
                  total: {type: integer}
  /seasons/{season_id}/top-scorers:
    get:
      operationId: getTopScorers
      tags: [Seasons]
      summary: Top scorers
      description: Players ranked by goals.
      parameters:
      - name: season_id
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /seasons/{season_id}/top-assists:
    get:
      operationId: getTopAssists
      tags: [Seasons]
      summary: Top assists
      description: Players ranked by assists.
      parameters:
      - name: season_id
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /seasons/{season_id}/matches:
    get:
      operationId: getSeasonMatches
      tags: [Seasons]
      summary: Season matches
      description: Every match of a season.
      parameters:
      - name: season_id
        in: path
        required: true
        schema: {type: integer}
      - name: round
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /teams/{team_id}:
    get:
      operationId: getTeam
      tags: [Teams]
      summary: Get team
      description: Founding year and colours of a team.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Team'}
  /teams/{team_id}/squad:
    get:
      operationId: getTeamSquad
      tags: [Teams]
      summary: Team squad
      description: Players currently registered.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /teams/{team_id}/fixtures:
    get:
      operationId: getTeamFixtures
      tags: [Teams]
      summary: Team fixtures
      description: Upcoming matches of a team.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /teams/{team_id}/results:
    get:
      operationId: getTeamResults
      tags: [Teams]
      summary: Team results
      description: Finished matches, latest first.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /teams/{team_id}/coach:
    get:
      operationId: getTeamCoach
      tags: [Teams]
      summary: Team coach
      description: The current head coach.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Coach'}
  /teams/{team_id}/venue:
    get:
      operationId: getTeamVenue
      tags: [Teams]
      summary: Team venue
      description: The home ground.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Venue'}
  /teams/{team_id}/transfers:
    get:
      operationId: getTeamTransfers
      tags: [Teams]
      summary: Team transfers
      description: Arrivals and departures.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Transfer'}
                  total: {type: integer}
  /teams/{team_id}/trophies:
    get:
      operationId: getTeamTrophies
      tags: [Teams]
      summary: Team trophies
      description: Honours won by a team.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Trophy'}
                  total: {type: integer}
  /teams/{team_id}/injuries:
    get:
      operationId: getTeamInjuries
      tags: [Teams]
      summary: Team injuries
      description: Players currently unavailable.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Injury'}
                  total: {type: integer}
  /teams/{team_id}/statistics:
    get:
      operationId: getTeamStatistics
      tags: [Teams]
      summary: Team statistics
      description: Aggregate figures for a year.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      - name: year
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Stats'}
  /teams/{team_id}/kits:
    get:
      operationId: getTeamKits
      tags: [Teams]
      summary: Team kits
      description: Home and away shirt images.
      parameters:
      - name: team_id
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
  /teams/{team_id}/news:
    get:
      operationId: getTeamNews
      tags: [Teams]
      summary: Team news
      description: Articles about a team.
      parameters:
      - name: team_id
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
                    items: {$ref: '#/components/schemas/Article'}
                  total: {type: integer}
  /teams/{team_id}/head-to-head:
    get:
      operationId: getHeadToHead
      tags: [Teams]
      summary: Head to head
      description: Past meetings with another team.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      - name: opponent_team_id
        in: query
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /teams/rankings:
    get:
      operationId: getWorldRankings
      tags: [Teams]
      summary: World rankings
      description: National teams by ranking points.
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
                    items: {$ref: '#/components/schemas/Team'}
                  total: {type: integer}
  /players/{player_id}:
    get:
      operationId: getPlayer
      tags: [Players]
      summary: Get player
      description: Birth date, height and position.
      parameters:
      - name: player_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
  /players/{player_id}/statistics:
    get:
      operationId: getPlayerStatistics
      tags: [Players]
      summary: Player statistics
      description: Goals, assists and cards.
      parameters:
      - name: player_id
        in: path
        required: true
        schema: {type: integer}
      - name: year
        in: query
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Stats'}
  /players/{player_id}/career:
    get:
      operationId: getPlayerCareer
      tags: [Players]
      summary: Player career
      description: Teams a player has represented.
      parameters:
      - name: player_id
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
                    items: {$ref: '#/components/schemas/Spell'}
                  total: {type: integer}
  /players/{player_id}/transfers:
    get:
      operationId: getPlayerTransfers
      tags: [Players]
      summary: Player transfers
      description: Moves and fees.
      parameters:
      - name: player_id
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
                    items: {$ref: '#/components/schemas/Transfer'}
                  total: {type: integer}
  /players/{player_id}/trophies:
    get:
      operationId: getPlayerTrophies
      tags: [Players]
      summary: Player trophies
      description: Honours won by a player.
      parameters:
      - name: player_id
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
                    items: {$ref: '#/components/schemas/Trophy'}
                  total: {type: integer}
  /players/{player_id}/injuries:
    get:
      operationId: getPlayerInjuries
      tags: [Players]
      summary: Player injuries
      description: Injury history.
      parameters:
      - name: player_id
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
                    items: {$ref: '#/components/schemas/Injury'}
                  total: {type: integer}
  /players/{player_id}/market-value:
    get:
      operationId: getPlayerMarketValue
      tags: [Players]
      summary: Player market value
      description: Valuations over time.
      parameters:
      - name: player_id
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
                    items: {$ref: '#/components/schemas/Value'}
                  total: {type: integer}
  /players/popular:
    get:
      operationId: getPopularPlayers
      tags: [Players]
      summary: Popular players
      description: Players ranked by followers.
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /players/most-valuable:
    get:
      operationId: getMostValuablePlayers
      tags: [Players]
      summary: Most valuable players
      description: Players ranked by valuation.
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /matches/{match_id}:
    get:
      operationId: getMatch
      tags: [Matches]
      summary: Get match
      description: Kickoff time and score.
      parameters:
      - name: match_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Match'}
  /matches/{match_id}/lineups:
    get:
      operationId: getMatchLineups
      tags: [Matches]
      summary: Match lineups
      description: Starters and substitutes.
      parameters:
      - name: match_id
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
                    items: {$ref: '#/components/schemas/Player'}
                  total: {type: integer}
  /matches/{match_id}/events:
    get:
      operationId: getMatchEvents
      tags: [Matches]
      summary: Match events
      description: Goals, cards and substitutions by minute.
      parameters:
      - name: match_id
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
                    items: {$ref: '#/components/schemas/Event'}
                  total: {type: integer}
  /matches/{match_id}/statistics:
    get:
      operationId: getMatchStatistics
      tags: [Matches]
      summary: Match statistics
      description: Possession, shots and corners.
      parameters:
      - name: match_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Stats'}
  /matches/{match_id}/highlights:
    get:
      operationId: getMatchHighlights
      tags: [Matches]
      summary: Match highlights
      description: Video clips.
      parameters:
      - name: match_id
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
  /matches/{match_id}/odds:
    get:
      operationId: getMatchOdds
      tags: [Matches]
      summary: Match odds
      description: Bookmakers' prices.
      parameters:
      - name: match_id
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
                    items: {$ref: '#/components/schemas/Odds'}
                  total: {type: integer}
  /matches/{match_id}/broadcasts:
    get:
      operationId: getMatchBroadcasts
      tags: [Matches]
      summary: Match broadcasts
      description: Television and streaming listings.
      parameters:
      - name: match_id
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
                    items: {$ref: '#/components/schemas/Channel'}
                  total: {type: integer}
  /matches/live:
    get:
      operationId: getLiveMatches
      tags: [Matches]
      summary: Live matches
      description: Matches in play.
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /matches/today:
    get:
      operationId: getTodayMatches
      tags: [Matches]
      summary: Today's matches
      description: The schedule for today.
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /coaches/{coach_id}:
    get:
      operationId: getCoach
      tags: [Coaches]
      summary: Get coach
      description: Birth date and nationality.
      parameters:
      - name: coach_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Coach'}
  /coaches/{coach_id}/career:
    get:
      operationId: getCoachCareer
      tags: [Coaches]
      summary: Coach career
      description: Teams a coach has managed.
      parameters:
      - name: coach_id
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
                    items: {$ref: '#/components/schemas/Spell'}
                  total: {type: integer}
  /coaches/{coach_id}/trophies:
    get:
      operationId: getCoachTrophies
      tags: [Coaches]
      summary: Coach trophies
      description: Honours won as a coach.
      parameters:
      - name: coach_id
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
                    items: {$ref: '#/components/schemas/Trophy'}
                  total: {type: integer}
  /venues/{venue_id}:
    get:
      operationId: getVenue
      tags: [Venues]
      summary: Get venue
      description: Address and capacity.
      parameters:
      - name: venue_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Venue'}
  /venues/{venue_id}/matches:
    get:
      operationId: getVenueMatches
      tags: [Venues]
      summary: Venue matches
      description: Matches scheduled at a stadium.
      parameters:
      - name: venue_id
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /referees/{referee_id}/statistics:
    get:
      operationId: getRefereeStatistics
      tags: [Referees]
      summary: Referee statistics
      description: Cards and penalties awarded.
      parameters:
      - name: referee_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Stats'}
  /referees/{referee_id}/matches:
    get:
      operationId: getRefereeMatches
      tags: [Referees]
      summary: Referee matches
      description: Matches officiated.
      parameters:
      - name: referee_id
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
                    items: {$ref: '#/components/schemas/Match'}
                  total: {type: integer}
  /transfers/latest:
    get:
      operationId: getLatestTransfers
      tags: [Transfers]
      summary: Latest transfers
      description: Newly confirmed deals.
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
                    items: {$ref: '#/components/schemas/Transfer'}
                  total: {type: integer}
  /me:
    get:
      operationId: getProfile
      tags: [Me]
      summary: Get profile
      description: The signed-in account.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
  /me/teams:
    get:
      operationId: getFollowedTeams
      tags: [Me]
      summary: Followed teams
      description: Teams you follow.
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
                    items: {$ref: '#/components/schemas/Team'}
                  total: {type: integer}
  /me/teams/{team_id}:
    put:
      operationId: followTeam
      tags: [Me]
      summary: Follow team
      description: Add a team to your favourites.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
    delete:
      operationId: unfollowTeam
      tags: [Me]
      summary: Unfollow team
      description: Remove a team from your favourites.
      parameters:
      - name: team_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
  /me/players/{player_id}:
    put:
      operationId: followPlayer
      tags: [Me]
      summary: Follow player
      description: Add a player to your favourites.
      parameters:
      - name: player_id
        in: path
        required: true
        schema: {type: integer}
      responses:
        '204': {description: Done}
  /me/predictions:
    get:
      operationId: listPredictions
      tags: [Me]
      summary: List predictions
      description: Your score predictions and points earned.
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
                    items: {$ref: '#/components/schemas/Prediction'}
                  total: {type: integer}
  /me/reminders:
    post:
      operationId: createReminder
      tags: [Me]
      summary: Create reminder
      description: Get notified before kickoff.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [match_id]
              properties:
                match_id: {type: integer}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reminder'}
components:
  schemas:
    League:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        country: {type: string}
    Team:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        founded: {type: string}
        colours: {type: string}
    Player:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        birth_date: {type: string}
        height: {type: integer}
        position: {type: string}
        nationality: {type: string}
    Coach:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        nationality: {type: string}
        birth_date: {type: string}
    Venue:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        city: {type: string}
        capacity: {type: integer}
    Referee:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        nationality: {type: string}
    Season:
      type: object
      properties:
        id: {type: integer}
        year: {type: string}
    Standing:
      type: object
      properties:
        team_id: {type: integer}
        rank: {type: integer}
        points: {type: integer}
    Match:
      type: object
      properties:
        id: {type: integer}
        home: {type: string}
        away: {type: string}
        kickoff: {type: string}
        score: {type: string}
    Article:
      type: object
      properties:
        id: {type: integer}
        title: {type: string}
        url: {type: string}
    Transfer:
      type: object
      properties:
        id: {type: integer}
        player_id: {type: integer}
        from: {type: string}
        to: {type: string}
        fee: {type: number}
    Trophy:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        year: {type: string}
    Injury:
      type: object
      properties:
        id: {type: integer}
        player_id: {type: integer}
        reason: {type: string}
        expected_return: {type: string}
    Stats:
      type: object
      properties:
        goals: {type: integer}
        assists: {type: integer}
        cards: {type: integer}
        possession: {type: number}
    Image:
      type: object
      properties:
        id: {type: integer}
        url: {type: string}
    Spell:
      type: object
      properties:
        team_id: {type: integer}
        from: {type: string}
        to: {type: string}
    Value:
      type: object
      properties:
        date: {type: string}
        amount: {type: number}
    Event:
      type: object
      properties:
        id: {type: integer}
        minute: {type: integer}
        type: {type: string}
    Video:
      type: object
      properties:
        id: {type: integer}
        url: {type: string}
    Odds:
      type: object
      properties:
        id: {type: integer}
        bookmaker: {type: string}
        home: {type: number}
        draw: {type: number}
        away: {type: number}
    Channel:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
        country: {type: string}
    User:
      type: object
      properties:
        id: {type: integer}
        name: {type: string}
    Prediction:
      type: object
      properties:
        id: {type: integer}
        match_id: {type: integer}
        score: {type: string}
        points: {type: integer}
    Reminder:
      type: object
      properties:
        id: {type: integer}
        match_id: {type: integer}
