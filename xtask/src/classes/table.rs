//! `cargo xtask jdk-table`: takes the built-in table of the JDK's classes from the real JDKs.

use std::{collections::BTreeSet, fmt::Write, fs, iter, sync::Arc};

use anyhow::{Result, ensure};
use heapspec_classes::{Category, Declaration, Layouts, Library, table};
use heapspec_spec::Profile;

use crate::{jdks::install, workspace};

const FILE: &str = "classes/src/jdk/table.txt";
const HEADING: &str = "\
# The fields of common classes, as `cargo xtask jdk-table` took them from the real JDKs. Do not edit.
";

/// The packages whose top-level classes are all taken.
const PACKAGES: &str = "java.io java.lang java.lang.ref java.math java.time java.util
    java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks";

/// Other classes that programs extend, or that fill heaps.
const CLASSES: &str = "
    java.beans.PropertyChangeEvent java.beans.PropertyEditorSupport java.beans.SimpleBeanInfo
    java.io.ObjectInputStream$GetField java.io.ObjectOutputStream$PutField
    java.lang.invoke.ConstantCallSite java.lang.invoke.MutableCallSite
    java.lang.ThreadLocal$ThreadLocalMap$Entry
    java.lang.reflect.Constructor java.lang.reflect.Field java.lang.reflect.Method java.lang.reflect.Proxy
    java.net.Authenticator java.net.HttpURLConnection java.net.InetSocketAddress java.net.ProxySelector
    java.net.ServerSocket java.net.Socket java.net.URI java.net.URL java.net.URLClassLoader
    java.net.URLStreamHandler
    java.nio.ByteBuffer java.nio.channels.FileChannel java.nio.channels.spi.AbstractSelector
    java.nio.charset.Charset java.nio.charset.CharsetDecoder java.nio.charset.CharsetEncoder
    java.nio.file.FileSystem java.nio.file.SimpleFileVisitor java.nio.file.spi.FileSystemProvider
    java.security.BasicPermission java.security.MessageDigest java.security.Provider
    java.security.SecureRandom
    java.text.DecimalFormat java.text.MessageFormat java.text.SimpleDateFormat
    java.util.AbstractMap$SimpleEntry java.util.AbstractMap$SimpleImmutableEntry
    java.util.HashMap$Entry java.util.HashMap$Node java.util.HashMap$TreeNode java.util.Hashtable$Entry
    java.util.LinkedHashMap$Entry java.util.LinkedList$Node java.util.ResourceBundle$Control
    java.util.Spliterators$AbstractDoubleSpliterator java.util.Spliterators$AbstractIntSpliterator
    java.util.Spliterators$AbstractLongSpliterator java.util.Spliterators$AbstractSpliterator
    java.util.TreeMap$Entry java.util.WeakHashMap$Entry
    java.util.concurrent.ConcurrentHashMap$HashEntry java.util.concurrent.ConcurrentHashMap$Node
    java.util.concurrent.ConcurrentLinkedQueue$Node java.util.concurrent.ConcurrentSkipListMap$Index
    java.util.concurrent.ConcurrentSkipListMap$Node java.util.concurrent.LinkedBlockingQueue$Node
    java.util.concurrent.locks.ReentrantLock$NonfairSync
    java.util.concurrent.locks.ReentrantReadWriteLock$ReadLock
    java.util.concurrent.locks.ReentrantReadWriteLock$WriteLock
    java.util.jar.JarEntry java.util.jar.JarFile
    java.util.logging.Formatter java.util.logging.Level java.util.logging.LogRecord
    java.util.logging.Logger java.util.logging.SimpleFormatter java.util.logging.StreamHandler
    java.util.zip.GZIPInputStream java.util.zip.GZIPOutputStream
    javax.annotation.processing.AbstractProcessor
    javax.management.NotificationBroadcasterSupport javax.management.StandardMBean
    javax.net.ssl.SSLEngine javax.net.ssl.SSLSocket javax.net.ssl.SSLSocketFactory
    javax.net.ssl.X509ExtendedKeyManager javax.net.ssl.X509ExtendedTrustManager
    javax.script.AbstractScriptEngine javax.tools.ForwardingJavaFileManager javax.tools.SimpleJavaFileObject
    jdk.jfr.Event
    org.xml.sax.SAXException org.xml.sax.helpers.DefaultHandler org.xml.sax.helpers.XMLFilterImpl";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail if the table differs from the JDKs
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let open = |&profile| Ok((profile, Library::open(&[], Some(&install::home(profile)?))?));
    let jdks = Profile::ALL.iter().map(open).collect::<Result<Vec<_>>>()?;
    let mut names = BTreeSet::new();
    for (profile, library) in &jdks {
        names.extend(wanted(*profile, library)?);
    }
    // A class is there for every release that has it, and so are its superclasses on each.
    for name in names.clone() {
        for (profile, library) in &jdks {
            names.extend(lineage(&name, *profile, library).map(|class| class.name.clone()));
        }
    }

    let mut text = HEADING.to_owned();
    for name in &names {
        let describe = |(profile, library): &(Profile, Library)| {
            Ok((*profile, library.find(name, *profile)?.map(|class| table::describe(&class))))
        };
        let lines = jdks.iter().map(describe).collect::<Result<Vec<_>>>()?;
        for run in lines.chunk_by(|older, newer| older.1 == newer.1) {
            match run {
                [(_, None), ..] | [] => {}
                [(only, Some(line))] => writeln!(text, "{name} {only} {line}")?,
                [(first, Some(line)), .., (last, _)] => {
                    writeln!(text, "{name} {first}-{last} {line}")?
                }
            }
        }
    }

    let path = workspace::root().join(FILE);
    if args.check {
        let kept = fs::read_to_string(&path)?;
        let difference = || similar::TextDiff::from_lines(&kept, &text).unified_diff().to_string();
        ensure!(kept == text, "{FILE} differs from the JDKs:\n{}", difference());
    } else {
        heapspec_harness::write_file(&path, &text)?;
    }
    println!("{FILE}: {} classes", names.len());
    Ok(())
}

/// The listed classes, the throwables of `java`, and all that are padded or have injected fields.
fn wanted(profile: Profile, library: &Library) -> Result<Vec<String>> {
    let mut names = library.jdk_classes();
    let listed: BTreeSet<_> = CLASSES.split_whitespace().collect();
    names.retain(|name| {
        listed.contains(name) || name.starts_with("java.") || name.starts_with("jdk.internal.vm.")
    });
    library.preload(&names, &[profile]);
    let mut layouts = Layouts::new(library, profile, super::model(profile, None)?);
    let mut wanted = Vec::new();
    for name in names {
        let id = layouts.find(name)?;
        let class = layouts[id].declaration();
        let (package, simple_name) = name.rsplit_once('.').unwrap_or_default();
        let is_common = !simple_name.contains('$')
            && class.category != Category::Interface
            && (PACKAGES.split_whitespace().any(|it| it == package)
                || lineage(name, profile, library).any(|it| it.name == "java.lang.Throwable"));
        let is_special = class.contended.is_some()
            || class.fields.iter().any(|field| field.contended.is_some())
            || layouts.fields(id).iter().any(|field| field.is_injected && field.owner == id);
        if is_common || is_special || listed.contains(name) {
            wanted.push(name.to_owned());
        }
    }
    Ok(wanted)
}

/// A class and its superclasses.
fn lineage(
    name: &str,
    profile: Profile,
    library: &Library,
) -> impl Iterator<Item = Arc<Declaration>> {
    let find = move |name: &str| library.find(name, profile).ok().flatten();
    iter::successors(find(name), move |class| find(class.superclass.as_deref()?))
}
