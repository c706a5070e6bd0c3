version: 1
fingerprint: 8a7450b1c9b42f5e
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-said-twice-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"I collect fountain pens."}],"infer":false,"user_id":"memcontract-said-twice-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"54ab9446-5424-495a-a309-acb3524b5299","memory":"I collect fountain pens.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-said-twice-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"54ab9446-5424-495a-a309-acb3524b5299","memory":"I collect fountain pens.","hash":"f593648af61554d0a2458fb4ad378223","metadata":null,"created_at":"2026-12-25T16:10:28.573243+00:00","updated_at":"2026-12-25T16:10:28.573243+00:00","user_id":"memcontract-said-twice-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"I collect fountain pens."}],"infer":false,"user_id":"memcontract-said-twice-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"5fcf828a-b669-4aa1-a6a8-de60c50bffd6","memory":"I collect fountain pens.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-said-twice-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"5fcf828a-b669-4aa1-a6a8-de60c50bffd6","memory":"I collect fountain pens.","hash":"f593648af61554d0a2458fb4ad378223","metadata":null,"created_at":"2026-12-25T16:10:30.309909+00:00","updated_at":"2026-12-25T16:10:30.309909+00:00","user_id":"memcontract-said-twice-00000000000000000000","role":"user"},{"id":"54ab9446-5424-495a-a309-acb3524b5299","memory":"I collect fountain pens.","hash":"f593648af61554d0a2458fb4ad378223","metadata":null,"created_at":"2026-12-25T16:10:28.573243+00:00","updated_at":"2026-12-25T16:10:28.573243+00:00","user_id":"memcontract-said-twice-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-said-twice-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['3.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"5fcf828a-b669-4aa1-a6a8-de60c50bffd6","memory":"I collect fountain pens.","hash":"f593648af61554d0a2458fb4ad378223","metadata":null,"created_at":"2026-12-25T16:10:30.309909+00:00","updated_at":"2026-12-25T16:10:30.309909+00:00","user_id":"memcontract-said-twice-00000000000000000000","role":"user"},{"id":"54ab9446-5424-495a-a309-acb3524b5299","memory":"I collect fountain pens.","hash":"f593648af61554d0a2458fb4ad378223","metadata":null,"created_at":"2026-12-25T16:10:28.573243+00:00","updated_at":"2026-12-25T16:10:28.573243+00:00","user_id":"memcontract-said-twice-00000000000000000000","role":"user"}]}'
