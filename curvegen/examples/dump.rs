//! x
fn main() {
    for (p, t) in curvegen::internal::emit::package(&[]) {
        let p = std::path::Path::new("/tmp/scratch/modular-gen").join(p);
        std::fs::create_dir_all(p.parent().unwrap()).unwrap();
        let t=t.replace("version.workspace = true\nedition.workspace = true\nrust-version.workspace = true\nlicense.workspace = true\ncategories.workspace = true","edition=\"2024\"").replace("[lints]\nworkspace = true","").replace("curvegen-runtime.workspace = true","curvegen-runtime={path=\"/tmp/wt/modular/runtime\",default-features=false}");
        if std::fs::read_to_string(&p).ok().as_ref() != Some(&t) {
            std::fs::write(p, t).unwrap();
        }
    }
}
