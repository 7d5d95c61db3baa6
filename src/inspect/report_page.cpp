#include "inspect/report_page.hpp"

#include <ostream>
#include <sstream>

#include "inspect/statistics.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace mirrorlab {
namespace {

constexpr std::string_view style = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2230; max-width: 980px; margin: 2em auto; padding: 0 1.5em; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 { margin-top: 2em; border-bottom: 1px solid #ccd2dc; break-after: avoid; }
h3 { font-size: 1em; margin: 1.4em 0 0.4em; overflow-wrap: anywhere; }
img { width: 100%; display: block; border-radius: 4px; }
.recording { width: auto; max-width: 100%; }
figure, section, tr { margin: 0; break-inside: avoid; }
figcaption, .quiet { font-size: 0.9em; color: #4a5366; }
.note { white-space: pre-wrap; overflow-wrap: anywhere; min-height: 0.75em; }
figcaption { margin-top: 0.4em; }
code { font: 12px/1.5 ui-monospace, Consolas, monospace; color: #25406e; }
.calls { margin: 0.3em 0; }
.calls code { display: inline-block; margin-right: 1em; color: #6b7488; }
.calls .new { color: #14305e; font-weight: bold; background: #fff3c4; }
figure .calls code { display: block; }
.two, .three { display: grid; gap: 1.2em; grid-template-columns: repeat(2, minmax(0, 1fr)); }
.three { gap: 0.6em; grid-template-columns: repeat(3, minmax(0, 1fr)); }
.key { white-space: nowrap; margin-right: 0.7em; display: inline-block; }
.key i { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.3em; border: 1px solid #889;
         print-color-adjust: exact; -webkit-print-color-adjust: exact; }
table { border-collapse: collapse; width: 100%; font-size: 0.9em; }
td, th { text-align: left; padding: 0.15em 0.8em 0.15em 0; border-bottom: 1px solid #e6e9ef; overflow-wrap: anywhere; }
@media print { body { margin: 0; font-size: 11px; } code { font-size: 9px; } }
)";

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : printable(text, std::max<std::size_t>(text.size(), 1)))
        safe += std::string_view("&<>\"'").find(c) == std::string_view::npos ? std::string(1, c)
                                                                             : fmt::format("&#{};", int{c});
    return safe;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view group = bytes.substr(i, 3);
        unsigned bits = 0;
        for (std::size_t k = 0; k < 3; ++k)
            bits = bits << 8U | (k < group.size() ? static_cast<unsigned char>(group[k]) : 0U);
        for (std::size_t k = 0; k < 4; ++k) text += k <= group.size() ? digits[bits >> (18 - 6 * k) & 63U] : '=';
    }
    return text;
}

void writeCode(std::ostream& page, const Listing& calls) {
    if (calls.empty()) return;
    page << "<div class=\"calls\">";
    for (const CodeLine& line : calls)
        page << (line.isNew ? "<code class=\"new\">" : "<code>") << escaped(line.text) << "</code>";
    page << "</div>";
}

void writeFigures(std::ostream& page, const std::vector<Figure>& figures, std::string_view layout) {
    page << "<div class=\"" << layout << "\">\n";
    for (const Figure& figure : figures) {
        page << "<figure><img alt=\"" << escaped(figure.title) << "\" src=\"data:image/png;base64,"
             << base64(figure.png) << "\">\n<figcaption><b>" << escaped(figure.title) << ".</b> "
             << escaped(figure.caption) << ' ';
        for (const LegendEntry& entry : figure.legend) {
            const Pixel color = toPixel(entry.color);
            page << R"(<span class="key"><i style="background: rgb()" << int{color.r} << ',' << int{color.g} << ','
                 << int{color.b} << ")\"></i>" << escaped(entry.meaning) << "</span>";
        }
        writeCode(page, figure.code);
        page << "</figcaption></figure>\n";
    }
    page << "</div>\n";
}

std::string kindOf(const Object& object) {
    if (!object.mesh) return "joint";
    if (object.material->isMirror()) return fmt::format("mirror, reflectivity {}", object.material->reflectivity);
    return object.material->isSeeThrough() ? "see-through" : "opaque";
}

void writeHierarchy(std::ostream& page, const Hierarchy& objects) {
    constexpr std::size_t mostRows = 100, deepestIndent = 12;
    page << "<h2>The hierarchy</h2>\n<table><tr><th>Object</th><th>Kind</th><th>Triangles</th></tr>\n";
    const std::vector<ObjectId> all = objects.family(noObject);
    for (const ObjectId id : std::span(all).first(std::min(all.size(), mostRows))) {
        const Object& object = objects[id];
        std::size_t depth = 0;
        for (ObjectId above = object.parent; above != noObject && depth < deepestIndent; above = objects[above].parent)
            ++depth;
        page << "<tr><td style=\"padding-left: " << depth << "em\">" << escaped(object.name) << "</td><td>"
             << kindOf(object) << (object.motion.isStill() ? "" : ", moving") << "</td><td>"
             << (object.mesh ? withCommas(object.mesh->triangleCount()) : "") << "</td></tr>\n";
    }
    page << "</table>\n";
    if (all.size() > mostRows)
        page << "<p class=\"quiet\">And " << countOf(all.size() - mostRows, "more object") << ".</p>\n";
}

void writeStatistics(std::ostream& page, const FramePlan& plan) {
    page << "<h2>Statistics</h2>\n<table>\n";
    for (const Statistics::Entry& entry : statisticsOf(plan).entries())
        page << "<tr><td><code>" << entry.name << "</code></td><td>" << withCommas(entry.value) << "</td><td>"
             << escaped(entry.meaning) << "</td></tr>\n";
    page << "</table>\n<h3>Settings</h3>\n";
    Listing values;
    for (const Setting& setting : allSettings())
        values.push_back({fmt::format("{}={}", setting.name, setting.valueIn(plan.frame.settings)),
                          setting.get(plan.frame.settings) != setting.get({})});
    writeCode(page, values);
}

}  // namespace

std::string reportPage(const Report& report, const FramePlan& plan) {
    const About& about = plan.frame.scene->about;
    const std::string title = escaped(about.title.empty() ? report.title : about.title);
    std::ostringstream page;
    page << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
         << "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" << title
         << ": a mirrorlab report</title>\n<style>" << style << "</style>\n</head>\n<body>\n<h1>" << title << "</h1>\n";
    if (!about.author.empty()) page << "<p><b>" << escaped(about.author) << "</b></p>\n";
    for (std::string_view notes = about.notes; !notes.empty();)
        page << "<div class=\"note\">" << escaped(takeLine(notes)) << "</div>\n";
    page << "<p class=\"quiet\">Planar reflections with the stencil buffer, drawn by mirrorlab on "
         << escaped(report.renderer) << ".</p>\n";
    writeFigures(page, report.pictures, "two");
    if (!report.recording.empty())
        page << "<h2>A recording</h2>\n<img class=\"recording\" alt=\"A recording of the scene\" "
             << "src=\"data:image/gif;base64," << base64(report.recording) << "\">\n";

    page << "<h2>One ray, followed</h2>\n";
    writeFigures(page, report.rays, "one");

    page << "<h2>The technique, stage by stage</h2>\n";
    writeFigures(page, report.lesson, "two");

    page << "<h2>The steps of this frame</h2>\n<p>The frame takes " << countOf(plan.steps.size(), "step")
         << ". Each shows the calls that set it up, with those marked that differ from the step before, and the three "
            "buffers as read back from GL after it.</p>\n";
    for (const StepFigure& step : report.steps) {
        if (step.buffers.empty()) {
            page << "<p class=\"quiet\">" << escaped(step.title) << "</p>\n";
            continue;
        }
        page << "<section><h3>" << escaped(step.title) << "</h3>\n";
        writeCode(page, step.code);
        writeFigures(page, step.buffers, "three");
        page << "</section>\n";
    }

    page << "<h2>Seen from outside</h2>\n";
    writeFigures(page, report.observer, "two");
    writeHierarchy(page, plan.frame.objects());
    writeStatistics(page, plan);
    page << "</body>\n</html>\n";
    return page.str();
}

}  // namespace mirrorlab
