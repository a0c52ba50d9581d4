(* What each request does to OCaml's heap. *)

open Json

let shapes : Value.shape Dynarray.t = Dynarray.create ()
let roots : Value.t Roots.t = Roots.create ()
let weak_roots : Value.t Weak.t Roots.t = Roots.create ()
let due : (int * Value.t) Stack.t = Stack.create ()

let description : Json.t =
  let levels = "graph reclaim weak moving generational threads incremental finalize ephemeron" in
  let traits = "precise cycles copy footprint weak-slots resurrection unordered weak-last" in
  let names text = List (List.map (fun it -> String it) (String.split_on_char ' ' text)) in
  Object
    [ ("protocol", Number 1L);
      ("name", String "OCaml");
      ("version", String Sys.ocaml_version);
      ("levels", names levels);
      ("traits", names traits) ]

let width : Json.t -> int = function
  | String ("boolean" | "byte") -> 1
  | String ("char" | "short") -> 2
  | String ("int" | "float") -> 4
  | String ("long" | "double") -> 8
  | _ -> 0

let shape_of (definition : Json.t) : Value.shape =
  let fields = Array.of_list (list (member "fields" definition)) in
  match member "element" definition with
  | Null -> Instance (Array.map (fun field -> width (member "kind" field)) fields)
  | element -> Array (width element)

(* The major heap's, as of the last collection. [Gc.stat] would collect. *)
let footprint () : int = (Gc.quick_stat ()).live_words * (Sys.word_size / 8)

let result (key : string) (value : Json.t) : Json.t = Object [ (key, value) ]
let number (value : int) : Json.t = Number (Int64.of_int value)

let rec answer (request : Json.t) : Json.t =
  let operation, it =
    match request with Object [ pair ] -> pair | _ -> invalid_arg "not a request"
  in
  let arg (key : string) : int = int (member key it) in
  let root (key : string) : Value.t = Roots.get roots (arg key) in
  let optional (key : string) : Value.t option =
    if member key it = Null then None else Some (root key)
  in
  let slot (key : string) : Value.t option array * int =
    let field name = int (member name (member key it)) in
    (Value.references (Roots.get roots (field "object")), field "index")
  in
  let shape () : Value.shape = Dynarray.get shapes (arg "class") in
  let slots () : int list = List.map int (list (member "slots" it)) in
  let done_ (() : unit) : Json.t = String "done" in
  let put (value : Value.t) : Json.t = done_ (Roots.set roots (arg "into") (Some value)) in
  let hold (value : Value.t option) : Json.t =
    if Option.is_some value then Roots.set roots (arg "into") value;
    result "answer" (Bool (Option.is_some value))
  in
  match operation with
  | "describe" -> result "description" description
  | "start" | "flush" -> done_ ()
  | "define" -> done_ (Dynarray.add_last shapes (shape_of it))
  | "allocate" -> put (Value.allocate (shape ()) (arg "length"))
  | "read" ->
    let read index = Number (Value.read (shape ()) (root "object") index) in
    result "values" (List (List.map read (slots ())))
  | "write" ->
    let write index value = Value.write (shape ()) (root "object") index (bits value) in
    done_ (List.iter2 write (slots ()) (list (member "values" it)))
  | "load" -> hold (Value.references (root "object")).(arg "slot")
  | "store" -> done_ ((Value.references (root "object")).(arg "slot") <- optional "target")
  | "assign" ->
    let (target, index), (source, from) = (slot "to", slot "from") in
    done_ (target.(index) <- source.(from))
  | "copy" ->
    let (target, index), (source, from) = (slot "to", slot "from") in
    done_ (Array.blit source from target index (arg "count"))
  | "same" -> result "answer" (Bool (root "left" == root "right"))
  | "release" -> done_ (Roots.set roots (arg "handle") None)
  | "collect" -> done_ (if member "kind" it = String "young" then Gc.minor () else Gc.compact ())
  | "footprint" -> result "number" (number (footprint ()))
  | "weaken" ->
    let weak = Weak.create 1 in
    Weak.set weak 0 (optional "object");
    done_ (Roots.set weak_roots (arg "into") (Some weak))
  | "upgrade" -> hold (Weak.get (Roots.get weak_roots (arg "weak")) 0)
  | "cleared" -> result "answer" (Bool (not (Weak.check (Roots.get weak_roots (arg "weak")) 0)))
  | "new_weak_array" -> put (Value.make (Weak_slots (Weak.create (arg "length"))))
  | "store_weak" ->
    done_ (Weak.set (Value.weak_slots (root "array")) (arg "index") (optional "target"))
  | "load_weak" -> hold (Weak.get (Value.weak_slots (root "array")) (arg "index"))
  (* One cycle follows another, so the end of one is the beginning of the next. *)
  | "begin" | "finish" -> done_ (Gc.major ())
  | "advance" -> done_ (ignore (Gc.major_slice 40 : int))
  | "finalize" ->
    let finalizer = arg "finalizer" in
    done_ (Gc.finalise (fun value -> Stack.push (finalizer, value) due) (root "object"))
  | "due" ->
    let take (finalizer, value) = ignore (put value : Json.t); number finalizer in
    result "next" (Option.fold ~none:Null ~some:take (Stack.pop_opt due))
  | "new_table" -> put (Value.make (Table (Value.Table.create 1)))
  | "associate" ->
    let table, key = (Value.table (root "table"), root "key") in
    done_
      (match optional "value" with
       | Some value -> Value.Table.replace table key value
       | None -> Value.Table.remove table key)
  | "lookup" -> hold (Value.Table.find_opt (Value.table (root "table")) (root "key"))
  | "threads" ->
    let program requests () = List (List.map answer (list requests)) in
    let programs = List.map program (list (member "programs" it)) in
    result "threads" (List (Domains.run programs ~parked:(arg "parked") ~polling:(arg "polling")))
  | _ -> result "unsupported" (String ("no " ^ operation ^ " here"))
