#include "editors/chart/finishing/music_tags.h"

#include <QFileInfo>

#include <attachedpictureframe.h>
#include <fileref.h>
#include <flacfile.h>
#include <id3v2tag.h>
#include <mpegfile.h>
#include <tfilestream.h>
#include <wavfile.h>
#include <xiphcomment.h>

namespace tricade::taptap {
namespace {

QString tagText(const TagLib::String& text) {
    return QString::fromStdString(text.to8Bit(true)).remove(QChar()).simplified().left(longestTagText);
}

/// Keeps the first picture, until a front cover comes.
void considerPicture(QByteArray& cover, const TagLib::ByteVector& bytes, bool isFront) {
    if ((cover.isEmpty() || isFront) && bytes.size() <= largestCover)
        cover = QByteArray(bytes.data(), bytes.size());
}

QByteArray coverIn(const TagLib::ID3v2::Tag* tag) {
    using Picture = TagLib::ID3v2::AttachedPictureFrame;
    QByteArray cover;
    for (const auto* frame : tag ? tag->frameList("APIC") : TagLib::ID3v2::FrameList()) {
        if (const auto* picture = dynamic_cast<const Picture*>(frame))
            considerPicture(cover, picture->picture(), picture->type() == Picture::FrontCover);
    }
    return cover;
}

QByteArray coverIn(const TagLib::List<TagLib::FLAC::Picture*>& pictures) {
    QByteArray cover;
    for (const auto* picture : pictures)
        considerPicture(cover, picture->data(), picture->type() == TagLib::FLAC::Picture::FrontCover);
    return cover;
}

QByteArray coverOf(TagLib::File& file) {
    if (auto* mp3 = dynamic_cast<TagLib::MPEG::File*>(&file))
        return coverIn(mp3->ID3v2Tag());
    if (const auto* wave = dynamic_cast<TagLib::RIFF::WAV::File*>(&file))
        return coverIn(wave->ID3v2Tag());
    if (auto* flac = dynamic_cast<TagLib::FLAC::File*>(&file))
        return coverIn(flac->pictureList());
    auto* comment = dynamic_cast<TagLib::Ogg::XiphComment*>(file.tag());
    return comment ? coverIn(comment->pictureList()) : QByteArray();
}

} // namespace

MusicTags readMusicTags(const QString& path) {
    // The stream keeps a pointer to the name.
    const std::filesystem::path name = QFileInfo(path).filesystemFilePath();
    TagLib::FileStream stream(name.c_str(), true);
    const TagLib::FileRef file = stream.isOpen() ? TagLib::FileRef(&stream, false) : TagLib::FileRef();
    if (file.isNull() || !file.tag())
        return {};
    // TagLib 1 does not fall back on a WAV file's own list of tags.
    const auto* wave = dynamic_cast<TagLib::RIFF::WAV::File*>(file.file());
    const TagLib::Tag* tag = wave && !wave->hasID3v2Tag() ? wave->InfoTag() : file.tag();
    return {tagText(tag->title()), tagText(tag->artist()), tagText(tag->genre()), coverOf(*file.file())};
}

} // namespace tricade::taptap
