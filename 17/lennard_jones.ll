declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.roundeven.v8f64(<8 x double>)
declare <16 x double> @llvm.roundeven.v16f64(<16 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare double @llvm.fabs.f64(double)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @thalweg_release(i64)
declare void @thalweg_retain(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v73 = alloca i1
  %v92 = alloca i64
  store i64 0, ptr %v92
  %v115 = alloca [5 x i64], align 64
  %v143 = alloca i64
  store i64 0, ptr %v143
  %v166 = alloca [10 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = getelementptr i8, ptr %v3, i64 152
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v35 to ptr
  %v37 = getelementptr i8, ptr %v3, i64 144
  %v38 = load i64, ptr %v37
  %v39 = add i64 %a0, 144
  %v40 = inttoptr i64 %v39 to ptr
  %v41 = getelementptr i8, ptr %v40, i64 16
  %v42 = load i64, ptr %v41
  %v43 = getelementptr i8, ptr %v40, i64 24
  %v44 = load i64, ptr %v43
  %v45 = inttoptr i64 %v42 to ptr
  %v46 = load i64, ptr %v45
  %v47 = inttoptr i64 %v44 to ptr
  %v48 = load i64, ptr %v47
  %v49 = getelementptr i8, ptr %v3, i64 176
  %v50 = load double, ptr %v49
  %v51 = getelementptr i8, ptr %v3, i64 184
  %v52 = load double, ptr %v51
  %v53 = icmp eq i64 %v16, 125
  %v54 = and i1 true, %v53
  %v55 = icmp eq i64 %v18, 8
  %v56 = icmp slt i64 125, 2
  %v57 = or i1 %v55, %v56
  %v58 = icmp eq i64 125, 0
  %v59 = or i1 %v57, %v58
  %v60 = and i1 %v54, %v59
  %v61 = icmp eq i64 %v31, 125
  %v62 = and i1 %v60, %v61
  %v63 = icmp eq i64 %v33, 8
  %v64 = or i1 %v63, %v56
  %v65 = or i1 %v64, %v58
  %v66 = and i1 %v62, %v65
  %v67 = icmp eq i64 %v46, 125
  %v68 = and i1 %v66, %v67
  %v69 = icmp eq i64 %v48, 8
  %v70 = or i1 %v69, %v56
  %v71 = or i1 %v70, %v58
  %v72 = and i1 %v68, %v71
  store i1 %v72, ptr %v73
  %v74 = load i1, ptr %v73
  %v75 = xor i1 %v74, -1
  br i1 %v75, label %b76, label %b77, !prof !0
b76:
  ret i64 -1
b78:
  br label %b77
b77:
  %v79 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 125)
  %v80 = extractvalue {i64, i1} %v79, 0
  %v81 = extractvalue {i64, i1} %v79, 1
  %v82 = xor i1 %v81, -1
  %v83 = icmp sge i64 125, 0
  %v84 = and i1 %v82, %v83
  %v85 = and i1 true, %v84
  %v86 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v80, i64 125)
  %v87 = extractvalue {i64, i1} %v86, 0
  %v88 = extractvalue {i64, i1} %v86, 1
  %v89 = xor i1 %v88, -1
  %v90 = and i1 %v89, %v83
  %v91 = and i1 %v85, %v90
  %v93 = select i1 %v91, i64 %v87, i64 -1
  %v94 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v92, i64 %v93, ptr null)
  %v95 = icmp eq i64 %v94, 0
  br i1 %v95, label %b96, label %b97, !prof !0
b96:
  %v98 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v98, label %b99, label %b100
b99:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b100
b100:
  store i64 -3, ptr %v0
  br label %b2
b101:
  br label %b97
b97:
  %v102 = inttoptr i64 %v94 to ptr
  %v103 = getelementptr i8, ptr %v102, i64 64
  %v104 = load i64, ptr %v1
  %v105 = sub i64 %v104, 58000
  store i64 %v105, ptr %v1
  %v106 = load i64, ptr %v1
  %v107 = icmp slt i64 %v106, 0
  br i1 %v107, label %b108, label %b109, !prof !0
b108:
  store i64 524288, ptr %v1
  %v110 = call i64 @thalweg_poll(i64 %a0)
  %v111 = icmp slt i64 %v110, 0
  br i1 %v111, label %b112, label %b113
b112:
  store i64 %v110, ptr %v0
  br label %b2
b114:
  br label %b113
b113:
  br label %b109
b109:
  store ptr %v6, ptr %v115
  %v116 = getelementptr i8, ptr %v115, i64 8
  store i64 %v8, ptr %v116
  %v117 = getelementptr i8, ptr %v115, i64 16
  store double %v50, ptr %v117
  %v118 = getelementptr i8, ptr %v115, i64 24
  store ptr %v103, ptr %v118
  %v119 = getelementptr i8, ptr %v115, i64 32
  store i64 %v94, ptr %v119
  %v120 = ptrtoint ptr %v115 to i64
  %v121 = icmp sgt i64 125, 0
  br i1 %v121, label %b122, label %b123
b122:
  %v124 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line162 to i64), i64 %v120, i64 %a0, i64 125, i64 58000, i64 1)
  %v125 = icmp ne i64 %v124, 0
  br i1 %v125, label %b126, label %b127, !prof !0
b126:
  store i64 %v124, ptr %v0
  br label %b2
b128:
  br label %b127
b127:
  br label %b123
b123:
  %v129 = fmul double %v52, %v52
  %v130 = call double @llvm.fabs.f64(double %v129)
  %v131 = fcmp oeq double %v130, 0x7FF0000000000000
  %v132 = call double @llvm.fabs.f64(double %v52)
  %v133 = fcmp olt double %v132, 0x7FF0000000000000
  %v134 = and i1 %v131, %v133
  %v135 = xor i1 %v134, -1
  %v136 = xor i1 %v135, -1
  br i1 %v136, label %b137, label %b138, !prof !0
b137:
  %v139 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v139, label %b140, label %b141
b140:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b141
b141:
  store i64 -5, ptr %v0
  br label %b2
b142:
  br label %b138
b138:
  %v144 = select i1 %v85, i64 %v80, i64 -1
  %v145 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v143, i64 %v144, ptr null)
  %v146 = icmp eq i64 %v145, 0
  br i1 %v146, label %b147, label %b148, !prof !0
b147:
  %v149 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v149, label %b150, label %b151
b150:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b151
b151:
  store i64 -3, ptr %v0
  br label %b2
b152:
  br label %b148
b148:
  %v153 = inttoptr i64 %v145 to ptr
  %v154 = getelementptr i8, ptr %v153, i64 64
  %v155 = load i64, ptr %v1
  %v156 = sub i64 %v155, 176000
  store i64 %v156, ptr %v1
  %v157 = load i64, ptr %v1
  %v158 = icmp slt i64 %v157, 0
  br i1 %v158, label %b159, label %b160, !prof !0
b159:
  store i64 524288, ptr %v1
  %v161 = call i64 @thalweg_poll(i64 %a0)
  %v162 = icmp slt i64 %v161, 0
  br i1 %v162, label %b163, label %b164
b163:
  store i64 %v161, ptr %v0
  br label %b2
b165:
  br label %b164
b164:
  br label %b160
b160:
  store ptr %v21, ptr %v166
  %v167 = getelementptr i8, ptr %v166, i64 8
  store i64 %v23, ptr %v167
  %v168 = getelementptr i8, ptr %v166, i64 16
  store ptr %v36, ptr %v168
  %v169 = getelementptr i8, ptr %v166, i64 24
  store i64 %v38, ptr %v169
  %v170 = getelementptr i8, ptr %v166, i64 32
  store double %v50, ptr %v170
  %v171 = getelementptr i8, ptr %v166, i64 40
  store ptr %v103, ptr %v171
  %v172 = getelementptr i8, ptr %v166, i64 48
  store i64 %v94, ptr %v172
  %v173 = getelementptr i8, ptr %v166, i64 56
  store ptr %v154, ptr %v173
  %v174 = getelementptr i8, ptr %v166, i64 64
  store i64 %v145, ptr %v174
  %v175 = getelementptr i8, ptr %v166, i64 72
  store double %v129, ptr %v175
  %v176 = ptrtoint ptr %v166 to i64
  br i1 %v121, label %b177, label %b178
b177:
  %v179 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line163 to i64), i64 %v176, i64 %a0, i64 125, i64 176000, i64 1)
  %v180 = icmp ne i64 %v179, 0
  br i1 %v180, label %b181, label %b182, !prof !0
b181:
  store i64 %v179, ptr %v0
  br label %b2
b183:
  br label %b182
b182:
  br label %b178
b178:
  %v184 = load i64, ptr %v92
  call void @thalweg_release(i64 %v184)
  store i64 0, ptr %v92
  call void @thalweg_retain(i64 %v145)
  %v185 = getelementptr i8, ptr %v3, i64 192
  store i64 %v145, ptr %v185
  %v186 = getelementptr i8, ptr %v3, i64 200
  store ptr %v154, ptr %v186
  %v187 = getelementptr i8, ptr %v3, i64 208
  store i64 125, ptr %v187
  %v188 = getelementptr i8, ptr %v3, i64 216
  store i64 8, ptr %v188
  store i64 0, ptr %v0
  br label %b2
b189:
  br label %b2
b2:
  %v190 = load i64, ptr %v92
  %v191 = icmp ne i64 %v190, 0
  br i1 %v191, label %b192, label %b193
b192:
  call void @thalweg_release(i64 %v190)
  br label %b193
b193:
  %v194 = load i64, ptr %v143
  %v195 = icmp ne i64 %v194, 0
  br i1 %v195, label %b196, label %b197
b196:
  call void @thalweg_release(i64 %v194)
  br label %b197
b197:
  %v198 = load i64, ptr %v0
  ret i64 %v198
b199:
  unreachable
}
define internal i64 @task1_line162(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v36 = alloca i64
  %v56 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load double, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v25 = getelementptr i8, ptr %v4, i64 936
  %v30 = insertelement <1 x double> poison, double %v8, i32 0
  %v31 = shufflevector <1 x double> %v30, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v47 = shufflevector <1 x double> %v30, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  %v22 = mul i64 %v18, 8
  %v23 = getelementptr i8, ptr %v4, i64 %v22
  %v24 = load double, ptr %v23, align 1
  %v26 = load <8 x double>, ptr %v25, align 1
  %v27 = insertelement <1 x double> poison, double %v24, i32 0
  %v28 = shufflevector <1 x double> %v27, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v29 = fsub <8 x double> %v28, %v26
  %v32 = fdiv <8 x double> %v29, %v31
  %v33 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v32)
  %v34 = fmul <8 x double> %v31, %v33
  %v35 = fsub <8 x double> %v29, %v34
  store i64 0, ptr %v36
  %v45 = shufflevector <1 x double> %v27, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v51 = mul i64 %v18, 1000
  %v52 = getelementptr i8, ptr %v10, i64 %v51
  br label %b37
b37:
  %v39 = load i64, ptr %v36
  %v40 = icmp sge i64 %v39, 7
  br i1 %v40, label %b38, label %b41
b41:
  %v42 = mul i64 %v39, 128
  %v43 = getelementptr i8, ptr %v4, i64 %v42
  %v44 = load <16 x double>, ptr %v43, align 1
  %v46 = fsub <16 x double> %v45, %v44
  %v48 = fdiv <16 x double> %v46, %v47
  %v49 = call <16 x double> @llvm.roundeven.v16f64(<16 x double> %v48)
  %v50 = fmul <16 x double> %v47, %v49
  %v53 = getelementptr i8, ptr %v52, i64 %v42
  %v54 = fsub <16 x double> %v46, %v50
  store <16 x double> %v54, ptr %v53, align 1
  %v55 = add nsw i64 %v39, 1
  store i64 %v55, ptr %v36
  br label %b37
b38:
  store i64 112, ptr %v56
  br label %b57
b57:
  %v59 = load i64, ptr %v56
  %v60 = icmp sge i64 %v59, 120
  br i1 %v60, label %b58, label %b61
b61:
  %v62 = mul i64 %v59, 8
  %v63 = getelementptr i8, ptr %v4, i64 %v62
  %v64 = load <8 x double>, ptr %v63, align 1
  %v65 = fsub <8 x double> %v28, %v64
  %v66 = fdiv <8 x double> %v65, %v31
  %v67 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v66)
  %v68 = fmul <8 x double> %v31, %v67
  %v69 = getelementptr i8, ptr %v52, i64 %v62
  %v70 = fsub <8 x double> %v65, %v68
  store <8 x double> %v70, ptr %v69, align 1
  %v71 = add nsw i64 %v59, 8
  store i64 %v71, ptr %v56
  br label %b57
b58:
  %v72 = getelementptr i8, ptr %v52, i64 936
  store <8 x double> %v35, ptr %v72, align 1
  %v73 = add nsw i64 %v18, 1
  store i64 %v73, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v74 = load i64, ptr %v0
  ret i64 %v74
b75:
  unreachable
}
define internal i64 @task2_line163(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v37 = alloca <8 x double>
  %v38 = alloca <8 x double>
  %v39 = alloca <8 x double>
  %v40 = alloca <8 x double>
  %v41 = alloca i64
  %v102 = alloca <8 x double>
  %v103 = alloca <8 x double>
  %v104 = alloca <8 x double>
  %v105 = alloca <8 x double>
  %v106 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load double, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load ptr, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load i64, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load ptr, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load double, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v57 = insertelement <1 x double> poison, double %v12, i32 0
  %v58 = shufflevector <1 x double> %v57, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v82 = insertelement <1 x double> poison, double %v22, i32 0
  %v83 = shufflevector <1 x double> %v82, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v116 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  %v129 = shufflevector <1 x double> %v57, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v150 = shufflevector <1 x double> %v82, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  %v32 = mul i64 %v28, 8
  %v33 = getelementptr i8, ptr %v4, i64 %v32
  %v34 = load double, ptr %v33, align 1
  %v35 = getelementptr i8, ptr %v8, i64 %v32
  %v36 = load double, ptr %v35, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38
  store <8 x double> splat (double 0x0000000000000000), ptr %v39
  store <8 x double> splat (double 0x0000000000000000), ptr %v40
  store i64 0, ptr %v41
  %v54 = insertelement <1 x double> poison, double %v34, i32 0
  %v55 = shufflevector <1 x double> %v54, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v65 = insertelement <1 x double> poison, double %v36, i32 0
  %v66 = shufflevector <1 x double> %v65, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v72 = mul i64 %v28, 1000
  %v73 = getelementptr i8, ptr %v14, i64 %v72
  br label %b42
b42:
  %v44 = load i64, ptr %v41
  %v45 = icmp sge i64 %v44, 112
  br i1 %v45, label %b43, label %b46
b46:
  %v47 = load <8 x double>, ptr %v37
  %v48 = load <8 x double>, ptr %v38
  %v49 = load <8 x double>, ptr %v39
  %v50 = load <8 x double>, ptr %v40
  %v51 = mul i64 %v44, 8
  %v52 = getelementptr i8, ptr %v4, i64 %v51
  %v53 = load <16 x double>, ptr %v52, align 1
  %v56 = fsub <16 x double> %v55, %v53
  %v59 = fdiv <16 x double> %v56, %v58
  %v60 = call <16 x double> @llvm.roundeven.v16f64(<16 x double> %v59)
  %v61 = fmul <16 x double> %v58, %v60
  %v62 = fsub <16 x double> %v56, %v61
  %v63 = getelementptr i8, ptr %v8, i64 %v51
  %v64 = load <16 x double>, ptr %v63, align 1
  %v67 = fsub <16 x double> %v66, %v64
  %v68 = fdiv <16 x double> %v67, %v58
  %v69 = call <16 x double> @llvm.roundeven.v16f64(<16 x double> %v68)
  %v70 = fmul <16 x double> %v58, %v69
  %v71 = fsub <16 x double> %v67, %v70
  %v74 = getelementptr i8, ptr %v73, i64 %v51
  %v75 = load <16 x double>, ptr %v74, align 1
  %v76 = fmul <16 x double> %v75, %v75
  %v77 = fmul <16 x double> %v62, %v62
  %v78 = fadd <16 x double> %v76, %v77
  %v79 = fmul <16 x double> %v71, %v71
  %v80 = fadd <16 x double> %v78, %v79
  %v81 = fcmp ogt <16 x double> %v80, splat (double 0x0000000000000000)
  %v84 = fcmp olt <16 x double> %v80, %v83
  %v85 = and <16 x i1> %v81, %v84
  %v86 = select <16 x i1> %v85, <16 x double> %v80, <16 x double> splat (double 0x7FF0000000000000)
  %v87 = fdiv <16 x double> splat (double 0x3FF0000000000000), %v86
  store <8 x double> %v49, ptr %v37
  store <8 x double> %v50, ptr %v38
  %v88 = fmul <16 x double> %v87, %v87
  %v89 = fmul <16 x double> %v88, %v87
  %v90 = shufflevector <16 x double> %v89, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v91 = fsub <16 x double> %v89, splat (double 0x3FF0000000000000)
  %v92 = shufflevector <16 x double> %v91, <16 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v93 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v90, <8 x double> %v92, <8 x double> %v47)
  store <8 x double> %v93, ptr %v39
  %v94 = shufflevector <16 x double> %v89, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v95 = shufflevector <16 x double> %v91, <16 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v96 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v94, <8 x double> %v95, <8 x double> %v48)
  store <8 x double> %v96, ptr %v40
  %v97 = add nsw i64 %v44, 16
  store i64 %v97, ptr %v41
  br label %b42
b43:
  %v98 = load <8 x double>, ptr %v37
  %v99 = load <8 x double>, ptr %v38
  %v100 = load <8 x double>, ptr %v39
  %v101 = load <8 x double>, ptr %v40
  store <8 x double> %v98, ptr %v102
  store <8 x double> %v99, ptr %v103
  store <8 x double> %v100, ptr %v104
  store <8 x double> %v101, ptr %v105
  store i64 112, ptr %v106
  %v127 = shufflevector <1 x double> %v54, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v136 = shufflevector <1 x double> %v65, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b107
b107:
  %v109 = load i64, ptr %v106
  %v110 = icmp sge i64 %v109, 125
  br i1 %v110, label %b108, label %b111
b111:
  %v112 = load <8 x double>, ptr %v102
  %v113 = load <8 x double>, ptr %v103
  %v114 = load <8 x double>, ptr %v104
  %v115 = load <8 x double>, ptr %v105
  %v117 = mul i64 %v109, -1
  %v118 = add i64 %v117, 125
  %v119 = call i64 @llvm.smin.i64(i64 8, i64 %v118)
  %v120 = trunc i64 %v119 to i32
  %v121 = insertelement <1 x i32> poison, i32 %v120, i32 0
  %v122 = shufflevector <1 x i32> %v121, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v123 = icmp slt <8 x i32> %v116, %v122
  %v124 = mul i64 %v109, 8
  %v125 = getelementptr i8, ptr %v4, i64 %v124
  %v126 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v125, i32 1, <8 x i1> %v123, <8 x double> zeroinitializer)
  %v128 = fsub <8 x double> %v127, %v126
  %v130 = fdiv <8 x double> %v128, %v129
  %v131 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v130)
  %v132 = fmul <8 x double> %v129, %v131
  %v133 = fsub <8 x double> %v128, %v132
  %v134 = getelementptr i8, ptr %v8, i64 %v124
  %v135 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v134, i32 1, <8 x i1> %v123, <8 x double> zeroinitializer)
  %v137 = fsub <8 x double> %v136, %v135
  %v138 = fdiv <8 x double> %v137, %v129
  %v139 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %v138)
  %v140 = fmul <8 x double> %v129, %v139
  %v141 = fsub <8 x double> %v137, %v140
  %v142 = getelementptr i8, ptr %v73, i64 %v124
  %v143 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v142, i32 1, <8 x i1> %v123, <8 x double> zeroinitializer)
  %v144 = fmul <8 x double> %v143, %v143
  %v145 = fmul <8 x double> %v133, %v133
  %v146 = fadd <8 x double> %v144, %v145
  %v147 = fmul <8 x double> %v141, %v141
  %v148 = fadd <8 x double> %v146, %v147
  %v149 = fcmp ogt <8 x double> %v148, splat (double 0x0000000000000000)
  %v151 = fcmp olt <8 x double> %v148, %v150
  %v152 = and <8 x i1> %v149, %v151
  %v153 = select <8 x i1> %v152, <8 x double> %v148, <8 x double> splat (double 0x7FF0000000000000)
  %v154 = fdiv <8 x double> splat (double 0x3FF0000000000000), %v153
  store <8 x double> %v113, ptr %v102
  store <8 x double> %v114, ptr %v103
  store <8 x double> %v115, ptr %v104
  %v155 = fmul <8 x double> %v154, %v154
  %v156 = fmul <8 x double> %v155, %v154
  %v157 = fsub <8 x double> %v156, splat (double 0x3FF0000000000000)
  %v158 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v156, <8 x double> %v157, <8 x double> %v112)
  %v159 = select <8 x i1> %v123, <8 x double> %v158, <8 x double> %v112
  store <8 x double> %v159, ptr %v105
  %v160 = add nsw i64 %v109, 8
  store i64 %v160, ptr %v106
  br label %b107
b108:
  %v161 = load <8 x double>, ptr %v102
  %v162 = load <8 x double>, ptr %v103
  %v163 = load <8 x double>, ptr %v104
  %v164 = load <8 x double>, ptr %v105
  %v165 = fadd <8 x double> %v161, %v163
  %v166 = fadd <8 x double> %v162, %v164
  %v167 = fadd <8 x double> %v165, %v166
  %v168 = shufflevector <8 x double> %v167, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v169 = fadd <8 x double> %v167, %v168
  %v170 = shufflevector <8 x double> %v169, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v171 = fadd <8 x double> %v169, %v170
  %v172 = shufflevector <8 x double> %v171, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v173 = fadd <8 x double> %v171, %v172
  %v174 = extractelement <8 x double> %v173, i32 0
  %v175 = getelementptr i8, ptr %v18, i64 %v32
  %v176 = fmul double 0x4000000000000000, %v174
  store double %v176, ptr %v175, align 1
  %v177 = add nsw i64 %v28, 1
  store i64 %v177, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v178 = load i64, ptr %v0
  ret i64 %v178
b179:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
