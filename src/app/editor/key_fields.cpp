#include "app/editor/key_fields.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/editor/motion_fields.hpp"
#include "app/editor/wrapped_text.hpp"
#include "edit/key_edits.hpp"
#include "edit/scene_paths.hpp"
#include "edit/short_numbers.hpp"
#include "io/scene/toml_text.hpp"
#include "text/text.hpp"

namespace mirrorlab {
namespace {

using Numbers = std::vector<double>;

bool colorField(const char* label, std::span<double> color, ImGuiColorEditFlags flags) {
    std::array<float, 3> rgb{};
    for (std::size_t i = 0; i < 3; ++i) rgb[i] = static_cast<float>(color[i]);
    if (!ImGui::ColorEdit3(label, rgb.data(),
                           flags | ImGuiColorEditFlags_Float | ImGuiColorEditFlags_NoLabel |
                               ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_HDR))
        return false;
    for (std::size_t i = 0; i < 3; ++i)
        if (rgb[i] != static_cast<float>(color[i])) color[i] = rounded(std::max(0.F, rgb[i]), 0.001);
    return true;
}

/// Whether the item before is being dragged, or something has just been dropped on it.
bool mouseIsAtWork() {
    const bool isHeld = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    return isHeld || ImGui::IsMouseReleased(ImGuiMouseButton_Left);
}

/// Since 1.89.5, Dear ImGui reports a field's text once more after it has been left, even by Esc. That is no typing.
bool isTypedIn(bool changed) { return changed && ImGui::IsItemActive(); }

/// What was typed into the item before, once the user has left it.
std::optional<PanelContext::Typing> takeTyping(PanelContext& context, const Address& address) {
    const bool isDone =
        context.typing && context.typing->address == address && (ImGui::IsItemDeactivated() || !ImGui::IsItemActive());
    if (!isDone) return std::nullopt;
    return std::exchange(context.typing, std::nullopt);
}

/// Several lines, as wide as the panel. Gives the text once it has been typed in full.
std::optional<std::string> proseField(PanelContext& context, const Address& address) {
    const bool isTyping = context.typing && context.typing->address == address;
    const std::string before = isTyping ? context.typing->text : context.source().textAt(address).value_or("");
    ImGui::NewLine();
    std::string text = before;
    editWrapped(text, {ImGui::GetContentRegionAvail().x - 1.5F * ImGui::GetFontSize(), 8 * ImGui::GetFontSize()});
    if (text != before) context.typing = {address, text};
    const auto typed = takeTyping(context, address);
    return typed ? std::optional(typed->text) : std::nullopt;
}

class Field {
public:
    using enum Key::Type;

    Field(PanelContext& context, const Table& table, const Key& key)
        : context_(context), table_(table), key_(key), address_(table.address / key.name) {}

    void show() const {
        switch (key_.type) {
            case Switch:
                if (bool isOn = numbers(1)[0] != 0; ImGui::Checkbox("##switch", &isOn)) set(isOn ? "true" : "false");
                break;
            case Choice: choice(); break;
            case Prose:
                if (const auto text = proseField(context_, address_)) set(tomlText(*text));
                break;
            case Text:
                if (const auto text = textField(context_, address_, context_.source().textAt(address_).value_or("")))
                    set(tomlText(*text));
                break;
            case Points:
                if (const auto text = textField(context_, address_, context_.source().sourceAt(address_)))
                    points(*text);
                break;
            case Key::Type::Image:
            case Key::Type::Model: file(); break;
            case Key::Type::Color: color(); break;
            case Checker: checker(); break;
            case Key::Type::Clip: clipField(context_, table_); break;
            case Joint: jointField(context_, table_); break;
            case Path: pathField(context_); break;
            case Key::Type::Keyframes: keyframesField(context_); break;
            case Target: target(); break;
            case Number: drags(1); break;
            case Pair: drags(2); break;
            case Size: drags(context_.source().textAt(table_.address / "shape") == "rectangle" ? 2 : 3); break;
            default:
                if (key_.name == "scale")
                    scale();
                else
                    drags(3);
        }
    }

private:
    /// One number may stand for all.
    Numbers numbers(std::size_t count) const {
        Numbers given = context_.source().numbersAt(address_);
        if (given.empty() && table_.inherited.contains(key_.name)) given = table_.inherited.at(key_.name);
        if (given.empty()) given = {key_.standard.x, key_.standard.y, key_.standard.z};
        given.resize(count, given.front());
        return given;
    }

    void set(std::string value) const {
        context_.edit([table = table_, name = key_.name, value = std::move(value)](SceneSource& source) {
            table.prepare(source);
            setKey(source, table.address, name, value);
        });
    }

    void set(const Numbers& values) const {
        if (values.size() == 1)
            set(tomlNumber(values[0]));
        else if (!context_.source().has(address_))
            set(tomlList(values));
        else
            context_.edit([address = address_, values](SceneSource& source) { source.setNumbers(address, values); });
    }

    /// What has been typed into this field so far, or else the numbers that are written.
    Numbers shown(const Numbers& written) const {
        return context_.typing && context_.typing->address == address_ ? context_.typing->numbers : written;
    }

    /// The numbers to write for the item before, if any. What the mouse changes counts at once, and what is typed
    /// counts when the field is left.
    std::optional<Numbers> settled(bool changed, const Numbers& values) const {
        context_.isInNumberField |= ImGui::IsItemActive();
        if (changed && mouseIsAtWork()) {
            context_.typing.reset();
            return values;
        }
        if (isTypedIn(changed)) context_.typing = {address_, "", values};
        const auto typed = takeTyping(context_, address_);
        return typed ? std::optional(typed->numbers) : std::nullopt;
    }

    bool hasSlider(std::size_t count) const { return count == 1 && key_.range.high <= 180; }

    /// What a dragged number is rounded to.
    double dragStep(const Numbers& values) const {
        if (key_.type == Counts) return 1;
        if (key_.type == Angles) return 0.5;
        if (key_.name == "speed" || key_.name == "delay") return 0.01;
        if (hasSlider(values.size())) return key_.range.high > 1 ? 1 : 0.01;

        constexpr double stepsInItsSize = 200;
        const bool isLength = (key_.type == Triple || key_.type == Target) && key_.standard == Vec3{};
        if (isLength) return roundSize(context_.bench.rig.camera().focus / 2 / stepsInItsSize);
        if (key_.type == Direction) return roundSize(1 / stepsInItsSize);
        return roundSize(std::max(1e-3, std::abs(values[0])) / stepsInItsSize);
    }

    /// Fields that are dragged, or clicked and typed in.
    void drags(std::size_t count) const {
        const Numbers old = shown(numbers(count));
        Numbers values = old;
        const auto [low, high] = key_.range;
        const double step = dragStep(old);
        bool changed = false;
        if (hasSlider(count)) {
            changed = ImGui::SliderScalar("##slider", ImGuiDataType_Double, values.data(), &low, &high, "%.4g",
                                          ImGuiSliderFlags_NoRoundToFormat);
        } else {
            const auto speed = static_cast<float>(key_.type == Counts ? 0.6 : step);
            changed = ImGui::DragScalarN("##drag", ImGuiDataType_Double, values.data(), static_cast<int>(count), speed,
                                         nullptr, nullptr, "%.6g", ImGuiSliderFlags_NoRoundToFormat);
        }
        if (changed && mouseIsAtWork()) {
            for (std::size_t i = 0; i < count; ++i)
                if (values[i] != old[i]) values[i] = std::clamp(rounded(values[i], step), low, high);
            changed = values != old;
        }
        if (const auto result = settled(changed, values)) set(*result);
    }

    /// One number for an even scale, or three.
    void scale() const {
        const bool isEven = context_.source().countAt(address_) == 0;
        const float button = 2.6F * ImGui::GetFontSize();
        ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - button - ImGui::GetStyle().ItemSpacing.x);
        drags(isEven ? 1 : 3);
        ImGui::SameLine();
        if (ImGui::Button(isEven ? "xyz" : "even", {button, 0}))
            set(isEven ? tomlList(numbers(3)) : tomlNumber(numbers(3)[0]));
        showTooltip(isEven ? "Give each axis a scale of its own" : "Give all the axes the scale of x");
    }

    void choice() const {
        const double standard = numbers(1)[0];
        const std::string chosen = context_.source().textAt(address_).value_or(
            std::string(standard < 0 ? "" : key_.choices[static_cast<std::size_t>(standard)]));
        if (!ImGui::BeginCombo("##choice", chosen.c_str())) return;
        for (const std::string_view name : key_.choices)
            if (ImGui::Selectable(std::string(name).c_str(), name == chosen)) set(tomlText(name));
        ImGui::EndCombo();
    }

    void points(const std::string& text) const {
        context_.edit([address = address_, text](SceneSource& source) {
            source.set(address, SceneSource("points = " + text, "points").sourceAt(top() / "points"));
        });
    }

    /// Three numbers, or an object's name.
    void target() const {
        const std::optional<std::string> name = context_.source().textAt(address_);
        const float button = 3.2F * ImGui::GetFontSize();
        ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - button - ImGui::GetStyle().ItemSpacing.x);
        if (name)
            ImGui::LabelText("##subject", "%s", printable(*name, 40).c_str());
        else
            drags(3);
        ImGui::SameLine();
        if (ImGui::Button("object", {button, 0})) ImGui::OpenPopup("subjects");
        showTooltip("Look at an object, wherever it goes");
        if (!ImGui::BeginPopup("subjects")) return;
        const Hierarchy& objects = context_.bench.objects();
        forRowsInSight(context_.source().countAt(top() / "object"), [&](std::size_t row) {
            const std::string& each = objects[static_cast<ObjectId>(row)].name;
            if (plainSelectable(each, each == name, 12 * ImGui::GetFontSize())) set(tomlText(each));
        });
        ImGui::EndPopup();
    }

    void color() const {
        Numbers rgb = shown(numbers(3));
        const bool changed = colorField("##color", rgb, 0);
        if (const auto result = settled(changed, rgb)) set(*result);
    }

    void checker() const {
        Numbers colors = shown(context_.source().numbersAt(address_));
        if (colors.size() != 6) colors = {0.9, 0.9, 0.9, 0.3, 0.3, 0.3};
        ImGui::BeginGroup();
        bool changed = colorField("##first", std::span(colors).first(3), ImGuiColorEditFlags_NoInputs);
        ImGui::SameLine();
        changed |= colorField("##second", std::span(colors).last(3), ImGuiColorEditFlags_NoInputs);
        ImGui::EndGroup();
        if (const auto both = settled(changed, colors))
            set(fmt::format("[{}, {}]", tomlList(std::span(*both).first(3)), tomlList(std::span(*both).last(3))));
    }

    void file() const {
        const auto path = context_.source().textAt(address_);
        const std::string name = path ? printable(toText(toPath(*path).filename())) : "Choose...";
        if (!ImGui::Button((name + "###file").c_str(), {ImGui::CalcItemWidth(), 0})) return;
        context_.later([table = table_, &key = key_](Workbench& bench) {
            const auto take = [table, &key, &bench](const fs::path& file) {
                bench.session.edit([&](SceneSource& source) {
                    table.prepare(source);
                    setKey(source, table.address, key.name,
                           tomlPath(nameFrom(source.home(), file, bench.shippedFolder)));
                });
            };
            bench.dialog =
                FileChoice{key.type == Key::Type::Image ? FileChoice::Kind::Image : FileChoice::Kind::Model, take};
        });
    }

    PanelContext& context_;
    const Table& table_;
    const Key& key_;
    Address address_;
};

}  // namespace

void beginRow(const Key& key, bool isWritten) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImGui::GetStyleColorVec4(isWritten ? ImGuiCol_Text : ImGuiCol_TextDisabled), "%s",
                       std::string(key.name).c_str());
    showTooltip(key.meaning);
    ImGui::SameLine(6.8F * ImGui::GetFontSize());
    ImGui::SetNextItemWidth(-1.5F * ImGui::GetFontSize());
}

std::optional<std::string> textField(PanelContext& context, const Address& address, std::string text) {
    const bool changed = ImGui::InputText("##text", &text, ImGuiInputTextFlags_AutoSelectAll);
    if (isTypedIn(changed)) context.typing = {address, text};
    const auto typed = takeTyping(context, address);
    return typed ? std::optional(typed->text) : std::nullopt;
}

void keyField(PanelContext& context, const Table& table, const Key& key) {
    if (key.type == Key::Type::Structure || key.type == Key::Type::Parent) return;
    if (key.type == Key::Type::Joint && rigOfParent(context, table) == nullptr) return;
    const Address address = table.address / key.name;
    const bool isWritten = context.source().has(address);
    ImGui::PushID(&key);
    beginRow(key, isWritten);
    Field(context, table, key).show();
    if (isWritten) {
        ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - 1.3F * ImGui::GetFontSize());
        if (ImGui::SmallButton("x")) context.edit([address](SceneSource& source) { source.remove(address); });
        showTooltip("Take the key out of the file");
    }
    if (key.type == Key::Type::Keyframes) showKeyframes(context, table);
    ImGui::PopID();
}

}  // namespace mirrorlab
