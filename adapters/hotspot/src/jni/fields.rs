//! The fields of the JDK's own classes, as the JVM's tool interface lists them.

use std::{
    ffi::{CStr, c_char},
    mem, ptr, slice,
};

use heapspec_spec::{Class, Error, Kind, Result};
use jni_sys::{jclass, jfieldID, jint};

use super::{Env, Object, classfile};

/// Positions in the interface's table of functions.
const GET_CLASS_FIELDS: usize = 52;
const GET_FIELD_NAME: usize = 59;
const GET_FIELD_MODIFIERS: usize = 61;
const STATIC: jint = 0x08;

type Text = *mut c_char;
type GetClassFields = unsafe extern "C" fn(usize, jclass, *mut jint, *mut *mut jfieldID) -> u32;
type GetFieldName =
    unsafe extern "C" fn(usize, jclass, jfieldID, *mut Text, *mut Text, *mut Text) -> u32;
type GetFieldModifiers = unsafe extern "C" fn(usize, jclass, jfieldID, *mut jint) -> u32;

impl Env {
    /// The ids of the instance fields that a class of the JDK declares. An update of a release may
    /// change them, and then the case is not about this JDK's class.
    pub(super) fn instance_fields(&self, mirror: &Object, class: &Class) -> Result<Vec<jfieldID>> {
        let unlisted = || Error::Unsupported("this JVM does not list a class's fields".into());
        let found = self.list_fields(mirror).ok_or_else(unlisted)?;
        let declared = class.declared().iter().map(|field| (&field.name, field.kind));
        if found.iter().map(|(name, kind, _)| (name, *kind)).eq(declared) {
            return Ok(found.into_iter().map(|(.., id)| id).collect());
        }
        let found: Vec<_> = found.iter().map(|(name, kind, _)| format!("{name}: {kind}")).collect();
        Err(Error::Unsupported(format!("this JDK's {} has {{{}}}", class.name, found.join(", "))))
    }

    /// The few bytes that the JVM allocates for its answers are never freed.
    fn list_fields(&self, mirror: &Object) -> Option<Vec<(String, Kind, jfieldID)>> {
        let (tools, get_fields) = self.tool(GET_CLASS_FIELDS)?;
        let (get_name, get_modifiers) =
            (self.tool(GET_FIELD_NAME)?.1, self.tool(GET_FIELD_MODIFIERS)?.1);
        let succeeded = |error: u32| (error == 0).then_some(());
        let (tools, class, mut fields) = (tools.0, mirror.raw, Vec::new());
        // SAFETY: these are the functions' signatures, the class is live, and what each fills in is
        // read only once it has succeeded.
        unsafe {
            let get_fields = mem::transmute::<usize, GetClassFields>(get_fields.0);
            let get_name = mem::transmute::<usize, GetFieldName>(get_name.0);
            let get_modifiers = mem::transmute::<usize, GetFieldModifiers>(get_modifiers.0);
            let (mut count, mut ids) = (0, ptr::null_mut());
            succeeded(get_fields(tools, class, &mut count, &mut ids))?;
            for &id in if count > 0 { slice::from_raw_parts(ids, count as usize) } else { &[] } {
                let (mut name, mut descriptor, mut modifiers) =
                    (ptr::null_mut(), ptr::null_mut(), 0);
                succeeded(get_name(tools, class, id, &mut name, &mut descriptor, ptr::null_mut()))?;
                succeeded(get_modifiers(tools, class, id, &mut modifiers))?;
                if modifiers & STATIC == 0 {
                    let name = CStr::from_ptr(name).to_string_lossy().into_owned();
                    fields.push((name, kind(CStr::from_ptr(descriptor)), id));
                }
            }
        }
        Some(fields)
    }
}

fn kind(descriptor: &CStr) -> Kind {
    let is_described =
        |kind: &Kind| classfile::descriptor(*kind).as_bytes() == descriptor.to_bytes();
    Kind::ALL.iter().copied().find(is_described).unwrap_or(Kind::Ref)
}
