version: 1
fingerprint: 0804485684e22c77
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-seat-preference-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"I always want an aisle seat when I fly."},{"role":"assistant","content":"I will book aisle seats for you."}],"infer":false,"user_id":"memcontract-seat-preference-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"c8654317-9bae-4f55-88b6-a2f0545d0fb6","memory":"I always want an aisle seat when I fly.","event":"ADD","actor_id":null,"role":"user"},{"id":"39f1337f-e045-4efd-a807-b333910b21e7","memory":"I will book aisle seats for you.","event":"ADD","actor_id":null,"role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-seat-preference-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"c8654317-9bae-4f55-88b6-a2f0545d0fb6","memory":"I always want an aisle seat when I fly.","hash":"59e4ab31db4947df82d203b44c7ca5eb","metadata":null,"created_at":"2026-12-25T16:10:29.049427+00:00","updated_at":"2026-12-25T16:10:29.049427+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"user"},{"id":"39f1337f-e045-4efd-a807-b333910b21e7","memory":"I will book aisle seats for you.","hash":"d97c67f0c5c3858f38e85e8aa3c8234d","metadata":null,"created_at":"2026-12-25T16:10:29.477143+00:00","updated_at":"2026-12-25T16:10:29.477143+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"assistant"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"I keep two goats on my allotment."}],"infer":false,"user_id":"memcontract-seat-preference-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"9d748023-79f3-4752-9639-21180935a09b","memory":"I keep two goats on my allotment.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-seat-preference-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"9d748023-79f3-4752-9639-21180935a09b","memory":"I keep two goats on my allotment.","hash":"a609a016ea85e797b11b4dadabce4484","metadata":null,"created_at":"2026-12-25T16:10:30.829165+00:00","updated_at":"2026-12-25T16:10:30.829165+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"user"},{"id":"c8654317-9bae-4f55-88b6-a2f0545d0fb6","memory":"I always want an aisle seat when I fly.","hash":"59e4ab31db4947df82d203b44c7ca5eb","metadata":null,"created_at":"2026-12-25T16:10:29.049427+00:00","updated_at":"2026-12-25T16:10:29.049427+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"user"},{"id":"39f1337f-e045-4efd-a807-b333910b21e7","memory":"I will book aisle seats for you.","hash":"d97c67f0c5c3858f38e85e8aa3c8234d","metadata":null,"created_at":"2026-12-25T16:10:29.477143+00:00","updated_at":"2026-12-25T16:10:29.477143+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"assistant"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"Which seat does the user want on a flight?","filters":{"user_id":"memcontract-seat-preference-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"c8654317-9bae-4f55-88b6-a2f0545d0fb6","memory":"I always want an aisle seat when I fly.","hash":"59e4ab31db4947df82d203b44c7ca5eb","metadata":null,"score":0.715161919593811,"created_at":"2026-12-25T16:10:29.049427+00:00","updated_at":"2026-12-25T16:10:29.049427+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"user"},{"id":"39f1337f-e045-4efd-a807-b333910b21e7","memory":"I will book aisle seats for you.","hash":"d97c67f0c5c3858f38e85e8aa3c8234d","metadata":null,"score":0.5220711827278137,"created_at":"2026-12-25T16:10:29.477143+00:00","updated_at":"2026-12-25T16:10:29.477143+00:00","user_id":"memcontract-seat-preference-00000000000000000000","role":"assistant"}]}'
