# A model-written document of an invented API. Its requests are model-labelled.
openapi: 3.0.3
info: {title: Open Shelf API, description: 'Catalogue of authors, works and editions, with readers'' shelves.', version: '1.0'}
servers:
- {url: 'https://books.example.com/v1'}
paths:
  /search/author:
    get:
      operationId: searchAuthors
      tags: [Search]
      summary: Search authors
      description: Find authors by name.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /search/work:
    get:
      operationId: searchWorks
      tags: [Search]
      summary: Search works
      description: Find works by title.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /search/series:
    get:
      operationId: searchSeries
      tags: [Search]
      summary: Search series
      description: Find book series by name.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Series'}
                  total: {type: integer}
  /search/publisher:
    get:
      operationId: searchPublishers
      tags: [Search]
      summary: Search publishers
      description: Find publishers by name.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Publisher'}
                  total: {type: integer}
  /search/subject:
    get:
      operationId: searchSubjects
      tags: [Search]
      summary: Search subjects
      description: Find subjects and genres by name.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Subject'}
                  total: {type: integer}
  /search/award:
    get:
      operationId: searchAwards
      tags: [Search]
      summary: Search awards
      description: Find literary prizes by name.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Award'}
                  total: {type: integer}
  /search/character:
    get:
      operationId: searchCharacters
      tags: [Search]
      summary: Search characters
      description: Find fictional characters by name.
      parameters:
      - name: q
        in: query
        required: true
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
                    items: {$ref: '#/components/schemas/Character'}
                  total: {type: integer}
  /authors/{author_id}:
    get:
      operationId: getAuthor
      tags: [Authors]
      summary: Get author
      description: Biography and dates of an author.
      parameters:
      - name: author_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Author'}
  /authors/{author_id}/works:
    get:
      operationId: getAuthorWorks
      tags: [Authors]
      summary: Author works
      description: Works written by an author.
      parameters:
      - name: author_id
        in: path
        required: true
        schema: {type: string}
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /authors/{author_id}/series:
    get:
      operationId: getAuthorSeries
      tags: [Authors]
      summary: Author series
      description: Series an author has contributed to.
      parameters:
      - name: author_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Series'}
                  total: {type: integer}
  /authors/{author_id}/photos:
    get:
      operationId: getAuthorPhotos
      tags: [Authors]
      summary: Author photos
      description: Portraits of an author.
      parameters:
      - name: author_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Image'}
                  total: {type: integer}
  /authors/{author_id}/awards:
    get:
      operationId: getAuthorAwards
      tags: [Authors]
      summary: Author awards
      description: Prizes an author has received.
      parameters:
      - name: author_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Award'}
                  total: {type: integer}
  /authors/{author_id}/quotes:
    get:
      operationId: getAuthorQuotes
      tags: [Authors]
      summary: Author quotes
      description: Quotations attributed to an author.
      parameters:
      - name: author_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Quote'}
                  total: {type: integer}
  /authors/{author_id}/similar:
    get:
      operationId: getSimilarAuthors
      tags: [Authors]
      summary: Similar authors
      description: Authors with an overlapping readership.
      parameters:
      - name: author_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /authors/popular:
    get:
      operationId: getPopularAuthors
      tags: [Authors]
      summary: Popular authors
      description: Authors ranked by number of readers.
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /works/{work_id}:
    get:
      operationId: getWork
      tags: [Works]
      summary: Get work
      description: Synopsis and first publication date of a work.
      parameters:
      - name: work_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Work'}
  /works/{work_id}/authors:
    get:
      operationId: getWorkAuthors
      tags: [Works]
      summary: Work authors
      description: The authors of a work.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /works/{work_id}/editions:
    get:
      operationId: getWorkEditions
      tags: [Works]
      summary: Work editions
      description: Published editions and translations of a work.
      parameters:
      - name: work_id
        in: path
        required: true
        schema: {type: string}
      - name: language
        in: query
        schema: {type: string}
      - name: format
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
                    items: {$ref: '#/components/schemas/Edition'}
                  total: {type: integer}
  /works/{work_id}/reviews:
    get:
      operationId: getWorkReviews
      tags: [Works]
      summary: Work reviews
      description: Reader reviews of a work.
      parameters:
      - name: work_id
        in: path
        required: true
        schema: {type: string}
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
                    items: {$ref: '#/components/schemas/Review'}
                  total: {type: integer}
    post:
      operationId: createReview
      tags: [Works]
      summary: Create review
      description: Publish a review of a work.
      parameters:
      - name: work_id
        in: path
        required: true
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
  /works/{work_id}/ratings:
    get:
      operationId: getWorkRatings
      tags: [Works]
      summary: Work ratings
      description: Average score and number of ratings.
      parameters:
      - name: work_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rating'}
  /works/{work_id}/similar:
    get:
      operationId: getSimilarWorks
      tags: [Works]
      summary: Similar works
      description: Works with related themes.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /works/{work_id}/characters:
    get:
      operationId: getWorkCharacters
      tags: [Works]
      summary: Work characters
      description: Characters appearing in a work.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Character'}
                  total: {type: integer}
  /works/{work_id}/quotes:
    get:
      operationId: getWorkQuotes
      tags: [Works]
      summary: Work quotes
      description: Passages highlighted by readers.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Quote'}
                  total: {type: integer}
  /works/{work_id}/awards:
    get:
      operationId: getWorkAwards
      tags: [Works]
      summary: Work awards
      description: Prizes won by a work.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Award'}
                  total: {type: integer}
  /works/{work_id}/subjects:
    get:
      operationId: getWorkSubjects
      tags: [Works]
      summary: Work subjects
      description: Subjects a work is filed under.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Subject'}
                  total: {type: integer}
  /works/{work_id}/adaptations:
    get:
      operationId: getWorkAdaptations
      tags: [Works]
      summary: Work adaptations
      description: Film, television and stage versions.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Adaptation'}
                  total: {type: integer}
  /works/{work_id}/series:
    get:
      operationId: getWorkSeries
      tags: [Works]
      summary: Work series
      description: Series a work belongs to.
      parameters:
      - name: work_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Series'}
                  total: {type: integer}
  /works/{work_id}/rating:
    put:
      operationId: rateWork
      tags: [Works]
      summary: Rate work
      description: Set your score from 1 to 5.
      parameters:
      - name: work_id
        in: path
        required: true
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [value]
              properties:
                value: {type: integer}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rating'}
  /works/trending:
    get:
      operationId: getTrendingWorks
      tags: [Works]
      summary: Trending works
      description: Works gaining the most readers this week.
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /works/newest:
    get:
      operationId: getNewestWorks
      tags: [Works]
      summary: Newest works
      description: Recently published works.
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /works/top-rated:
    get:
      operationId: getTopRatedWorks
      tags: [Works]
      summary: Top rated works
      description: Works ranked by average score.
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /editions/{edition_id}:
    get:
      operationId: getEdition
      tags: [Editions]
      summary: Get edition
      description: ISBN, format and page count of an edition.
      parameters:
      - name: edition_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Edition'}
  /editions/{edition_id}/covers:
    get:
      operationId: getEditionCovers
      tags: [Editions]
      summary: Edition covers
      description: Cover images in several sizes.
      parameters:
      - name: edition_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Image'}
                  total: {type: integer}
  /editions/{edition_id}/offers:
    get:
      operationId: getEditionOffers
      tags: [Editions]
      summary: Edition offers
      description: Retailers and current prices.
      parameters:
      - name: edition_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Offer'}
                  total: {type: integer}
  /editions/{edition_id}/contents:
    get:
      operationId: getEditionContents
      tags: [Editions]
      summary: Edition contents
      description: The table of contents.
      parameters:
      - name: edition_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Chapter'}
                  total: {type: integer}
  /editions/{edition_id}/contributors:
    get:
      operationId: getEditionContributors
      tags: [Editions]
      summary: Edition contributors
      description: Translators, illustrators and narrators.
      parameters:
      - name: edition_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /series/{series_id}:
    get:
      operationId: getSeries
      tags: [Series]
      summary: Get series
      description: Overview and length of a series.
      parameters:
      - name: series_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Series'}
  /series/{series_id}/works:
    get:
      operationId: getSeriesWorks
      tags: [Series]
      summary: Series works
      description: Works of a series in reading order.
      parameters:
      - name: series_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /series/{series_id}/similar:
    get:
      operationId: getSimilarSeries
      tags: [Series]
      summary: Similar series
      description: Series with a related readership.
      parameters:
      - name: series_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Series'}
                  total: {type: integer}
  /publishers/{publisher_id}:
    get:
      operationId: getPublisher
      tags: [Publishers]
      summary: Get publisher
      description: Location and history of a publisher.
      parameters:
      - name: publisher_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Publisher'}
  /publishers/{publisher_id}/editions:
    get:
      operationId: getPublisherEditions
      tags: [Publishers]
      summary: Publisher editions
      description: Editions issued by a publisher.
      parameters:
      - name: publisher_id
        in: path
        required: true
        schema: {type: string}
      - name: year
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
                    items: {$ref: '#/components/schemas/Edition'}
                  total: {type: integer}
  /publishers/{publisher_id}/authors:
    get:
      operationId: getPublisherAuthors
      tags: [Publishers]
      summary: Publisher authors
      description: Authors on a publisher's list.
      parameters:
      - name: publisher_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /publishers/{publisher_id}/imprints:
    get:
      operationId: getPublisherImprints
      tags: [Publishers]
      summary: Publisher imprints
      description: Imprints owned by a publisher.
      parameters:
      - name: publisher_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Publisher'}
                  total: {type: integer}
  /subjects/{subject_id}/works:
    get:
      operationId: getSubjectWorks
      tags: [Subjects]
      summary: Subject works
      description: Works filed under a subject.
      parameters:
      - name: subject_id
        in: path
        required: true
        schema: {type: string}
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /subjects/{subject_id}/authors:
    get:
      operationId: getSubjectAuthors
      tags: [Subjects]
      summary: Subject authors
      description: Leading authors in a subject.
      parameters:
      - name: subject_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /awards/{award_id}:
    get:
      operationId: getAward
      tags: [Awards]
      summary: Get award
      description: History and rules of a prize.
      parameters:
      - name: award_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Award'}
  /awards/{award_id}/winners:
    get:
      operationId: getAwardWinners
      tags: [Awards]
      summary: Award winners
      description: Winning works by year.
      parameters:
      - name: award_id
        in: path
        required: true
        schema: {type: string}
      - name: year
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /awards/{award_id}/nominees:
    get:
      operationId: getAwardNominees
      tags: [Awards]
      summary: Award nominees
      description: Shortlisted works by year.
      parameters:
      - name: award_id
        in: path
        required: true
        schema: {type: string}
      - name: year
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /characters/{character_id}:
    get:
      operationId: getCharacter
      tags: [Characters]
      summary: Get character
      description: Profile of a fictional character.
      parameters:
      - name: character_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Character'}
  /characters/{character_id}/works:
    get:
      operationId: getCharacterAppearances
      tags: [Characters]
      summary: Character appearances
      description: Works featuring a character.
      parameters:
      - name: character_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
  /reviews/{review_id}/comments:
    get:
      operationId: getReviewComments
      tags: [Reviews]
      summary: Review comments
      description: Replies to a review.
      parameters:
      - name: review_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Comment'}
                  total: {type: integer}
  /me:
    get:
      operationId: getProfile
      tags: [Me]
      summary: Get profile
      description: The signed-in reader's account.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
  /me/shelves:
    get:
      operationId: listShelves
      tags: [Me]
      summary: List shelves
      description: Your shelves.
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
                    items: {$ref: '#/components/schemas/Shelf'}
                  total: {type: integer}
    post:
      operationId: createShelf
      tags: [Me]
      summary: Create shelf
      description: Start an empty shelf.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
      responses:
        '201':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Shelf'}
  /me/shelves/{shelf_id}:
    delete:
      operationId: deleteShelf
      tags: [Me]
      summary: Delete shelf
      description: Remove a shelf and its entries.
      parameters:
      - name: shelf_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '204': {description: Done}
  /me/shelves/{shelf_id}/works:
    get:
      operationId: getShelfWorks
      tags: [Me]
      summary: Shelf works
      description: Works on one of your shelves.
      parameters:
      - name: shelf_id
        in: path
        required: true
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
    post:
      operationId: shelveWork
      tags: [Me]
      summary: Shelve work
      description: Add a work to a shelf.
      parameters:
      - name: shelf_id
        in: path
        required: true
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [work_id]
              properties:
                work_id: {type: string}
      responses:
        '204': {description: Done}
  /me/shelves/{shelf_id}/works/{work_id}:
    delete:
      operationId: unshelveWork
      tags: [Me]
      summary: Unshelve work
      description: Remove a work from a shelf.
      parameters:
      - name: shelf_id
        in: path
        required: true
        schema: {type: string}
      - name: work_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '204': {description: Done}
  /me/following:
    get:
      operationId: getFollowedAuthors
      tags: [Me]
      summary: Followed authors
      description: Authors you follow.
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
                    items: {$ref: '#/components/schemas/Author'}
                  total: {type: integer}
  /me/following/{author_id}:
    put:
      operationId: followAuthor
      tags: [Me]
      summary: Follow author
      description: Get notified of an author's releases.
      parameters:
      - name: author_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '204': {description: Done}
    delete:
      operationId: unfollowAuthor
      tags: [Me]
      summary: Unfollow author
      description: Stop following an author.
      parameters:
      - name: author_id
        in: path
        required: true
        schema: {type: string}
      responses:
        '204': {description: Done}
  /me/reading-goal:
    get:
      operationId: getReadingGoal
      tags: [Me]
      summary: Get reading goal
      description: Your yearly target and progress.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Goal'}
  /me/recommendations:
    get:
      operationId: getRecommendations
      tags: [Me]
      summary: Get recommendations
      description: Works picked from your reading history.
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
                    items: {$ref: '#/components/schemas/Work'}
                  total: {type: integer}
components:
  schemas:
    Author:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        birth_date: {type: string}
        death_date: {type: string}
        bio: {type: string}
    Work:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        first_published: {type: string}
        description: {type: string}
    Series:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        work_count: {type: integer}
    Publisher:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        city: {type: string}
        founded: {type: string}
    Subject:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
    Award:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
    Character:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
    Image:
      type: object
      properties:
        id: {type: string}
        url: {type: string}
    Quote:
      type: object
      properties:
        id: {type: string}
        text: {type: string}
    Edition:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        isbn: {type: string}
        format: {type: string}
        page_count: {type: integer}
        publish_date: {type: string}
    Review:
      type: object
      properties:
        id: {type: string}
        text: {type: string}
        rating: {type: integer}
    Rating:
      type: object
      properties:
        average: {type: number}
        count: {type: integer}
    Adaptation:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        medium: {type: string}
    Offer:
      type: object
      properties:
        id: {type: string}
        store: {type: string}
        price: {type: number}
    Chapter:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
    Comment:
      type: object
      properties:
        id: {type: string}
        text: {type: string}
    User:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
    Shelf:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
    Goal:
      type: object
      properties:
        year: {type: integer}
        target: {type: integer}
        finished: {type: integer}
