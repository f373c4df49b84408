//! Writing outputs so that a failed or interrupted run leaves the old files as they were.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use puzzleforge::Result;
use puzzleforge_core::{Error, require};
use tempfile::TempPath;

/// Files written in full beside their places, which take those places only when all are ready.
#[derive(Default)]
pub struct Staging {
    files: Vec<(TempPath, PathBuf)>,
    /// The folders that had to be made, the outermost first.
    new_folders: Vec<PathBuf>,
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    use io::ErrorKind::{
        AlreadyExists, InvalidFilename, NotADirectory, NotFound, PermissionDenied, ReadOnlyFilesystem,
    };
    let message = format!("{}: it cannot be written: {error}", path.display());
    match error.kind() {
        AlreadyExists | InvalidFilename | NotADirectory | NotFound | PermissionDenied | ReadOnlyFilesystem => {
            Error::Input(format!("{message}. Give --out another name or folder"))
        }
        _ => Error::Internal(message),
    }
}

impl Staging {
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        require!(!path.is_dir(), "{}: it is a folder, so the file cannot be written", path.display());
        Ok(self.stage(path, bytes).map_err(|error| unwritable(path, &error))?)
    }

    fn stage(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Writing through a link keeps the link.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(Path::new("."));
        let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        self.new_folders.extend(missing.into_iter().rev().map(Path::to_owned));
        if let Some(file) = folder.ancestors().find(|ancestor| ancestor.is_file()) {
            return Err(io::Error::new(
                io::ErrorKind::NotADirectory,
                format!("{} is a file, not a folder", file.display()),
            ));
        }
        std::fs::create_dir_all(folder)?;

        // Opened the ordinary way, it gets the usual permissions, where a temporary file's are private.
        let mut file =
            tempfile::Builder::new().prefix(".puzzleforge-").make_in(folder, |path| std::fs::File::create_new(path))?;
        match path.metadata() {
            Ok(old) => file.as_file().set_permissions(old.permissions())?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        file.write_all(bytes)?;
        file.as_file().sync_data()?;
        self.files.push((file.into_temp_path(), path));
        Ok(())
    }

    pub fn commit(mut self) -> Result<()> {
        for (staged, path) in std::mem::take(&mut self.files) {
            staged.persist(&path).map_err(|failure| unwritable(&path, &failure.error))?;
        }
        self.new_folders.clear();
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.files.clear();
        // Only an empty folder can be removed this way, so nothing that another program put there is lost.
        self.new_folders.iter().rev().for_each(|folder| _ = std::fs::remove_dir(folder));
    }
}
