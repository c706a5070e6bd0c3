version: 1
fingerprint: 9be7ef1af2cc846a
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
      body: '{"items":[{"content":"user: Bed two gets three sheets of packing, and only rubber-base warm black ink.\nassistant: Noted.","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:34.967542+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:34.967542+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:36.226905+00:00","completed_at":"2026-12-25T06:15:36.226905+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-press-bed-correction-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:36.226905+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","task_type":"retain","operation_id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:36.226905+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:35.965672+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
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
        string: '{"items":[{"id":"38aa0650-1806-407f-b025-b3c0a21b20f6","text":"user: Bed two gets three sheets of packing, and only rubber-base warm black ink.\nassistant: Noted.","context":"","date":"2026-12-25T06:15:35.401520+00:00","fact_type":"world","document_id":"cd065172-977d-4582-b826-c0bf8de1634d","mentioned_at":"2026-12-25T06:15:35.401520+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-press-bed-correction-00000000000000000000_cd065172-977d-4582-b826-c0bf8de1634d_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:35.713484+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-correction-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: Change that: bed two gets four sheets of packing from now on.","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.976519+00:00","updated_at":"2026-12-25T06:15:36.976519+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"c9024f9e-6c17-4874-985f-0b32bed4e1d7","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.976519+00:00","updated_at":"2026-12-25T06:15:36.976519+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"c9024f9e-6c17-4874-985f-0b32bed4e1d7","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.976519+00:00","updated_at":"2026-12-25T06:15:40.477939+00:00","completed_at":"2026-12-25T06:15:40.477939+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":16,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"c9024f9e-6c17-4874-985f-0b32bed4e1d7","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-press-bed-correction-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"c9024f9e-6c17-4874-985f-0b32bed4e1d7","task_type":"retain","operation_id":"c9024f9e-6c17-4874-985f-0b32bed4e1d7","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.976519+00:00","updated_at":"2026-12-25T06:15:40.477939+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:39.102691+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.976519+00:00","updated_at":"2026-12-25T06:15:40.477939+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:36.226905+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","task_type":"retain","operation_id":"3b4492c8-e27b-4d5d-9a22-657056c7039c","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:34.967542+00:00","updated_at":"2026-12-25T06:15:36.226905+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:35.965672+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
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
        string: '{"items":[{"id":"03149a5b-9595-490f-8eb4-cdae02250dfd","text":"user: Change that: bed two gets four sheets of packing from now on.","context":"","date":"2026-12-25T06:15:37.691524+00:00","fact_type":"world","document_id":"11297a00-a018-4fd3-9ec6-05ffedbd1f2f","mentioned_at":"2026-12-25T06:15:37.691524+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-press-bed-correction-00000000000000000000_11297a00-a018-4fd3-9ec6-05ffedbd1f2f_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:38.202996+00:00","source_memory_ids":[]},{"id":"38aa0650-1806-407f-b025-b3c0a21b20f6","text":"user: Bed two gets three sheets of packing, and only rubber-base warm black ink.\nassistant: Noted.","context":"","date":"2026-12-25T06:15:35.401520+00:00","fact_type":"world","document_id":"cd065172-977d-4582-b826-c0bf8de1634d","mentioned_at":"2026-12-25T06:15:35.401520+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-press-bed-correction-00000000000000000000_cd065172-977d-4582-b826-c0bf8de1634d_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:35.713484+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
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
        string: '{"results":[{"id":"38aa0650-1806-407f-b025-b3c0a21b20f6","text":"user: Bed two gets three sheets of packing, and only rubber-base warm black ink.\nassistant: Noted.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:35.401520+00:00","document_id":"cd065172-977d-4582-b826-c0bf8de1634d","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"chunk_id":"memcontract-press-bed-correction-00000000000000000000_cd065172-977d-4582-b826-c0bf8de1634d_0","tags":[],"source_fact_ids":null,"scores":{"final":1.0999999558020992,"reranker":null,"semantic":0.795834255466805,"keyword":0.4000000059604645},"attachments":null},{"id":"03149a5b-9595-490f-8eb4-cdae02250dfd","text":"user: Change that: bed two gets four sheets of packing from now on.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:37.691524+00:00","document_id":"11297a00-a018-4fd3-9ec6-05ffedbd1f2f","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"chunk_id":"memcontract-press-bed-correction-00000000000000000000_11297a00-a018-4fd3-9ec6-05ffedbd1f2f_0","tags":[],"source_fact_ids":null,"scores":{"final":0.1099999970325209,"reranker":null,"semantic":0.4894097599563094,"keyword":0.30000001192092896},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
