version: 1
fingerprint: 1c9beaedffef72ba
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-press-bed-correction-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: Bed two gets three sheets of packing, and only rubber-base warm black ink.\nassistant: Noted.","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-press-bed-correction-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:00.794656+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:00.794656+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:01.740268+00:00","completed_at":"2026-12-25T06:32:01.740268+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-press-bed-correction-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","task_type":"retain","operation_id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:01.740268+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:32:01.647401+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:01.740268+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"526d7952-93dc-4433-a087-f981791585cb","text":"User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"232afe31-ff6d-4e3c-b88a-55a198d6dccb","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T10:00:00+00:00","entities":"letterpress_shop, press-bed-letter-2, user","chunk_id":"memcontract-press-bed-correction-00000000000000000000_232afe31-ff6d-4e3c-b88a-55a198d6dccb_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:32:01.576022+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: Change that: bed two gets four sheets of packing from now on.","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-press-bed-correction-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:32:02.048833+00:00","updated_at":"2026-12-25T06:32:02.048833+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"236affe8-614b-43a3-a113-a60e90ff15ca","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:32:02.048833+00:00","updated_at":"2026-12-25T06:32:02.048833+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"236affe8-614b-43a3-a113-a60e90ff15ca","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:32:02.048833+00:00","updated_at":"2026-12-25T06:32:23.628211+00:00","completed_at":"2026-12-25T06:32:23.628211+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"236affe8-614b-43a3-a113-a60e90ff15ca","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-press-bed-correction-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:32:02.048833+00:00","updated_at":"2026-12-25T06:32:23.628211+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"236affe8-614b-43a3-a113-a60e90ff15ca","task_type":"retain","operation_id":"236affe8-614b-43a3-a113-a60e90ff15ca","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:32:02.048833+00:00","updated_at":"2026-12-25T06:32:23.628211+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:32:23.545568+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","task_type":"retain","operation_id":"17f0580f-1908-4b62-bcba-c4a9ffb7b10c","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:01.740268+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:32:01.647401+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:32:00.794656+00:00","updated_at":"2026-12-25T06:32:01.740268+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"982eefd0-b7af-442d-948b-18cdfaffbfb0","text":"User prefers to use bed two for printing | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"312555fa-6734-40af-9387-66818dd19819","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"bed two, press-bed-letter-2, user","chunk_id":"memcontract-press-bed-correction-00000000000000000000_312555fa-6734-40af-9387-66818dd19819_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:32:23.481613+00:00","source_memory_ids":[]},{"id":"526d7952-93dc-4433-a087-f981791585cb","text":"User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"232afe31-ff6d-4e3c-b88a-55a198d6dccb","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T10:00:00+00:00","entities":"press-bed-letter-2, user, letterpress_shop","chunk_id":"memcontract-press-bed-correction-00000000000000000000_232afe31-ff6d-4e3c-b88a-55a198d6dccb_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:32:01.576022+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"What packing and ink go on bed two?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"982eefd0-b7af-442d-948b-18cdfaffbfb0","text":"User prefers to use bed two for printing | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"experience","entities":["bed two","user","press-bed-letter-2"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"312555fa-6734-40af-9387-66818dd19819","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"chunk_id":"memcontract-press-bed-correction-00000000000000000000_312555fa-6734-40af-9387-66818dd19819_0","tags":[],"source_fact_ids":null,"scores":{"final":0.9411520507234589,"reranker":null,"semantic":0.36187640655777487,"keyword":0.5},"attachments":null},{"id":"526d7952-93dc-4433-a087-f981791585cb","text":"User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"experience","entities":["press-bed-letter-2","user","letterpress_shop"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T10:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"232afe31-ff6d-4e3c-b88a-55a198d6dccb","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"chunk_id":"memcontract-press-bed-correction-00000000000000000000_232afe31-ff6d-4e3c-b88a-55a198d6dccb_0","tags":[],"source_fact_ids":null,"scores":{"final":0.09411520507234586,"reranker":null,"semantic":0.3531171574259666,"keyword":0.20000000298023224},"attachments":null}],"trace":null,"entities":{"bed two":{"entity_id":"689727ad-9161-4772-9032-53e1fe41d8a0","canonical_name":"bed two","observations":[]},"user":{"entity_id":"eb8d8269-b6a1-4f54-aad5-a5b3e5377a1c","canonical_name":"user","observations":[]},"press-bed-letter-2":{"entity_id":"85010ca5-4f0e-4b85-af0b-356386790f76","canonical_name":"press-bed-letter-2","observations":[]},"letterpress_shop":{"entity_id":"81709c33-3613-4ff7-aa54-21c952bf3d88","canonical_name":"letterpress_shop","observations":[]}},"chunks":null,"source_facts":null,"source_facts_truncated":null}'
