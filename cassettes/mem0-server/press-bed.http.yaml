version: 1
fingerprint: 6b79ef5ccfe857d8
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-press-bed-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"Bed two gets three sheets of packing, and only rubber-base warm black ink."},{"role":"assistant","content":"Noted."}],"infer":false,"user_id":"memcontract-press-bed-00000000000000000000","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"44087404-a3e2-42af-9459-d8c30956fac2","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","event":"ADD","actor_id":null,"role":"user"},{"id":"723925a3-5300-4d7f-a6e6-0accaeadfd56","memory":"Noted.","event":"ADD","actor_id":null,"role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-press-bed-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"723925a3-5300-4d7f-a6e6-0accaeadfd56","memory":"Noted.","hash":"3e65e09483df4a05fbbacfda96665129","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:27.982696+00:00","updated_at":"2026-12-25T16:10:27.982696+00:00","user_id":"memcontract-press-bed-00000000000000000000","role":"assistant"},{"id":"44087404-a3e2-42af-9459-d8c30956fac2","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","hash":"af0fef76bc5859eff8b9cc6fce6e2f69","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"created_at":"2026-12-25T16:10:27.591070+00:00","updated_at":"2026-12-25T16:10:27.591070+00:00","user_id":"memcontract-press-bed-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"What packing and ink go on bed two?","filters":{"user_id":"memcontract-press-bed-00000000000000000000"},"top_k":5}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"44087404-a3e2-42af-9459-d8c30956fac2","memory":"Bed two gets three sheets of packing, and only rubber-base warm black ink.","hash":"af0fef76bc5859eff8b9cc6fce6e2f69","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"score":0.8358425996209755,"created_at":"2026-12-25T16:10:27.591070+00:00","updated_at":"2026-12-25T16:10:27.591070+00:00","user_id":"memcontract-press-bed-00000000000000000000","role":"user"}]}'
